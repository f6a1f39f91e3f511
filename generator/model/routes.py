"""Where a link takes its reader, once the site's own redirects have been followed."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

from generator.model.hosting import WILDCARD, Redirect, Via, pattern_of
from generator.model.settings import Settings, host_of, within

MOST_HOPS = 20  # as many as a browser follows


class Route(NamedTuple):
    host: str  # the outside one at which it ends, if it leaves the site
    hops: tuple[Redirect, ...]
    is_paid: bool


def route_of(url: str, address: str, settings: Settings) -> Route:
    """Of a link as it stands in the finished page at `address`."""
    hops: list[Redirect] = []
    here = settings.base_path + quote(address[1:])
    while settings.every_redirect and len(hops) < MOST_HOPS:
        path = path_on_host(url, here, settings)
        found = path and redirect_at(path, settings)
        if not found:
            break
        here, url = path, found.target
        hops.append(found)
    host = host_of(url)
    return Route(host, tuple(hops), within(host, settings.paid_hosts))


def path_on_host(url: str, here: str, settings: Settings) -> str:
    """The path that a link asks of the site's own host; nothing for a link to another."""
    url = re.sub(r"[\t\r\n]", "", url.strip()).replace("\\", "/")
    try:
        parts = urlsplit(url)
        if parts.scheme or parts.netloc:
            own = host_of(settings.base_url).removeprefix("www.")
            is_own = own and host_of(url).removeprefix("www.") == own
            return parts.path or "/" if is_own else ""
        return urlsplit(urljoin(f"//host{here}", url)).path
    except ValueError:
        return ""


def redirect_at(path: str, settings: Settings) -> Redirect | None:
    """The one that answers a path on the host, with its target as a browser would be told it."""
    plain = _plain(path)
    for redirect in settings.every_redirect:
        if redirect.via is Via.REDIRECTS_FILE:
            if target := _filled_target(redirect, plain):
                return redirect._replace(target=target)
        elif plain == _plain(settings.base_path + quote(redirect.address[1:])):
            is_ours = redirect.via is Via.SETTINGS
            return (
                redirect._replace(target=location_of(redirect, settings)) if is_ours else redirect
            )
    return None


def location_of(redirect: Redirect, settings: Settings) -> str:
    """Where one of `redirects` leads, as a server must say it."""
    if redirect.is_outward or is_elsewhere(redirect.target, settings):
        return redirect.target
    return settings.base_path + redirect.target[1:]


def paid_redirects(settings: Settings) -> list[Redirect]:
    """Those of `redirects` that end at a paid host."""
    return [
        each
        for each in settings.redirects
        if route_of(location_of(each, settings), each.address, settings).is_paid
    ]


def is_elsewhere(path: str, settings: Settings) -> bool:
    """Whether a path is left to something else on the same host."""
    folder = re.split("[?#]", unquote(path))[0].rstrip("/") + "/"
    return any(folder.startswith(each.rstrip("/") + "/") for each in settings.elsewhere)


def _plain(path: str) -> str:
    """One spelling for all those that some host answers with the same file."""
    path = re.sub("/+", "/", unicodedata.normalize("NFC", unquote(path)).lower())
    return re.sub(r"(/index)?\.html?$", "", path).rstrip("/") + "/"


def _filled_target(rule: Redirect, plain: str) -> str:
    pattern = pattern_of(_plain(rule.address).rstrip("/"))
    found = re.fullmatch(pattern, plain.rstrip("/")) or re.fullmatch(pattern, plain)
    if not found:
        return ""
    names = (":splat" if each == "*" else each for each in WILDCARD.findall(rule.address))
    values = dict(zip(names, found.groups(), strict=False))
    return WILDCARD.sub(lambda name: values.get(name[0], name[0]), rule.target)
