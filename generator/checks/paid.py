"""Every way from a page to a paid host is a labelled link, and one that the site may have."""

import re
from collections.abc import Iterator

from generator.checks.parsed_page import Link, Locate, ParsedPage
from generator.facts.facts import Facts
from generator.model.hosting import Via
from generator.model.routes import route_of
from generator.model.settings import Settings, host_of, within
from generator.problems import Level, Place, Problem, ProblemKind, quoted

REFERRAL = re.compile(
    r"[?&](?:[cir]|ref(?:err?(?:al|er))?(?:[_-]?(?:id|code))?|aff\w*|[bs]tag|click_?id|partner\w*"
    r"|promo\w*|invite\w*|code|offer)=|(?<!/)/(?:r|ref|refer(?:ral)?|invite)/(?=\w)",
    re.IGNORECASE,
)
USE_REDIRECTS = "Write an ordinary link, or put the address under “redirects” in site.yaml."
# Under a country's two letters, as in co.uk, these belong to nobody.
PUBLIC_LABELS = frozenset(("ac", "co", "com", "edu", "gov", "ne", "net", "or", "org"))


def paid_link_problems(
    facts: Facts, parsed: ParsedPage, ads: bool, locate: Locate
) -> Iterator[Problem]:
    settings = facts.settings
    may_be_paid = settings.paid_hosts or settings.redirect_table
    for link in parsed.links:
        if link.tag in ("a", "area") and (may_be_paid or link.rel or "//" in link.url):
            found = _link_problems(facts, link, ads, locate)
            yield from (problem._replace(kind=ProblemKind.PAID_LINK) for problem in found)
    yield from exit_problems(parsed, facts.spec.address, settings, locate)


def exit_problems(
    parsed: ParsedPage, address: str, settings: Settings, locate: Locate
) -> Iterator[Problem]:
    for url, what in parsed.exits:
        if (route := route_of(url, address, settings)).is_paid:
            cause = f"{what} leads to the paid host {route.host}, and can carry no label"
            yield Problem(locate(url), cause, USE_REDIRECTS, "warning", ProblemKind.PAID_LINK)


def _link_problems(facts: Facts, link: Link, ads: bool, locate: Locate) -> Iterator[Problem]:
    settings, url = facts.settings, link.url
    host, hops, is_paid = route_of(url, facts.spec.address, settings)
    # What a file in static/ or a picture hides could once be published, so it only warns.
    is_hidden = link.is_xlink or any(hop.via is not Via.SETTINGS for hop in hops)
    level: Level = "warning" if is_hidden else "error"
    if not is_paid:
        if host and "sponsored" in link.rel.lower():
            cause = f"the link to {host} is marked as sponsored, but is not disclosed"
            yield Problem(locate(url), cause, "Add its host to “paid_links” in site.yaml.", level)
        elif host:
            yield from _sponsors_other_hosts(url, host, settings, locate)
            if code := REFERRAL.search(hops[-1].target if hops else url):
                yield from _referrals(facts, host, code[0], locate(url))
        return
    if not link.labelled:
        cause = f"a paid link to {host} has no label"
        yield Problem(locate(url), cause, "Write it as an ordinary, closed link.", level)
    if not ads:
        cause = f"this page takes no paid link, and has one to {host}"
        yield Problem(locate(url), cause, "Remove it.", level)
    for name, hosts, excludes in facts.ask("operator_hosts"):
        if within(host, hosts) and (markets := settings.excluded(excludes)):
            cause = f"a paid link leads to {name}, whose terms exclude {', '.join(markets)}"
            yield Problem(locate(url), cause, "Remove the link, or that market.", level)


def _referrals(facts: Facts, host: str, code: str, place: Place) -> Iterator[Problem]:
    for name, hosts, _ in facts.ask("operator_hosts"):
        if within(host, hosts):
            cause = f"the link to {name} has {quoted(code)}, as a paid one would, and has no label"
            remedy = (
                f"If it is paid, add {host} to “paid_links” in site.yaml. If not, drop the code."
            )
            yield Problem(place, cause, remedy, "warning")


def _sponsors_other_hosts(
    url: str, host: str, settings: Settings, locate: Locate
) -> Iterator[Problem]:
    for sponsor in settings.sponsor:
        domain = _main_domain(own := host_of(sponsor.url))
        if within(host, [domain]) and host != host_of(settings.base_url):
            cause = f"the link to {host} has no label, though {sponsor.name} is at {own}"
            remedy = f"If {domain} is the sponsor's too, add it to “paid_links” in site.yaml."
            yield Problem(locate(url), cause, remedy, "warning")


def _main_domain(host: str) -> str:
    """A guess, which is why it leads only to a warning."""
    labels = host.split(".")
    if labels[-1].isdigit():
        return host
    is_public = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in PUBLIC_LABELS
    return ".".join(labels[-3:] if is_public else labels[-2:])
