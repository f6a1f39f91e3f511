"""What every finished page must hold, whoever wrote its template."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from generator.checks.record import Link, Record
from generator.facts.facts import Facts
from generator.model.content import PageFile
from generator.model.review import Review
from generator.model.settings import Settings, host_of, within
from generator.problems import Level, Place, Problem, quoted

INCLUDE = "Have the layout include components/{}.html, unhidden and above the body."
_host = lru_cache(maxsize=4096)(host_of)


def where(file: PageFile, *texts: str) -> Place:
    """The first line of a body that holds one of `texts`; otherwise the file's first."""
    for text in filter(None, texts):
        ending = r"(?![\w-])" if text[-1].isalnum() else ""
        if found := re.search(re.escape(text) + ending, file.body, re.IGNORECASE):
            return file.body_place.below(file.body.count("\n", 0, found.start()))
    return Place(file.name)


def check_page(facts: Facts, record: Record, review: Review, ads: bool) -> list[Problem]:
    file = facts.plan.file
    problems = [
        Problem(Place(file.name), cause, INCLUDE.format(component))
        for cause, component in _missing(facts.settings, record, review)
    ]
    for link in record.links:
        for cause, remedy, level in _link_faults(facts, link, ads):
            problems.append(Problem(where(file, link.url, _host(link.url)), cause, remedy, level))
    if len(set(record.ids)) < len(record.ids):
        name = Counter(record.ids).most_common(1)[0][0]
        place = where(file, f"#{name}", f'id="{name}"')
        problems.append(Problem(place, f"the id {quoted(name)} is used twice", "Rename one."))
    if record.inline:
        cause = "the site's security policy blocks an inline style or script on this page"
        remedy = "Move it to a file in static/; “stylesheet” in site.yaml adds a stylesheet."
        problems.append(
            Problem(where(file, "style=", "<style", "<script"), cause, remedy, "warning")
        )
    return problems


def _missing(settings: Settings, record: Record, review: Review) -> Iterator[tuple[str, str]]:
    if not record.disclosure:
        yield "the finished page has no disclosure above its figures", "disclosure"
    else:
        owed = [text for each in settings.sponsor for text in (each.name, each.relationship)]
        for text in (*owed, *settings.paid_links):
            if text not in record.disclosure:
                yield f"the finished page's disclosure leaves out {quoted(text)}", "disclosure"
    if not {str(day) for day in (review.last_reviewed, review.due) if day} <= set(record.stamp):
        yield "the finished page has no “Last reviewed” stamp with both its dates", "stamp"
    if review.status in ("overdue", "changed") and review.status not in record.notices:
        yield f"the page is {review.status}, and does not tell its reader", "stamp"
    if review.since and "moved" not in record.notices:
        yield "a rule has moved since this post, which does not tell its reader", "stamp"


def _link_faults(facts: Facts, link: Link, ads: bool) -> Iterator[tuple[str, str, Level]]:
    if ":" not in link.url and "//" not in link.url and "\\" not in link.url:
        return
    settings, host = facts.settings, _host(link.url)
    if "".join(link.url.split()).lower().startswith(("javascript:", "vbscript:")):
        yield "a link runs a script", "Link to a page instead.", "error"
    if link.tag not in ("a", "area"):
        fetched = link.tag != "link" or link.rel in ("stylesheet", "icon", "preload")
        if fetched and host and host != _host(settings.base_url):
            cause = f"the site's security policy blocks a file from {host}"
            yield cause, "Put a copy in static/.", "warning"
        return
    paid = within(host, settings.paid_hosts)
    if paid and not link.labelled:
        yield (
            f"a paid link to {host} has no label",
            "Write it as an ordinary, closed link.",
            "error",
        )
    if not paid and "sponsored" in link.rel.lower():
        cause = f"the link to {host} is marked as sponsored, but is not disclosed"
        yield cause, "Add its host to “paid_links” in site.yaml.", "error"
    if paid and not ads:
        yield f"this page takes no paid link, and has one to {host}", "Remove it.", "error"
    for name, hosts, excludes in facts.ask("operator_hosts") if paid else ():
        if within(host, hosts) and (markets := settings.excluded(excludes)):
            cause = f"a paid link leads to {name}, whose terms exclude {', '.join(markets)}"
            yield cause, "Remove the link, or that market.", "error"
