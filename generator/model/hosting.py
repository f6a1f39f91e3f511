"""What a site asks of its host: the outside sources that it allows, its headers and redirects."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from generator.problems import Place

HEADERS_FILE, REDIRECTS_FILE = "_headers", "_redirects"
WILDCARD = re.compile(r"\*|:[A-Za-z]\w*")


class Allowed(NamedTuple):
    """Outside sources by kind, each as a security policy spells it: `[scheme://]host[:port]`."""

    scripts: tuple[str, ...] = ()
    connect: tuple[str, ...] = ()
    frames: tuple[str, ...] = ()
    images: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()
    fonts: tuple[str, ...] = ()
    media: tuple[str, ...] = ()


class HeaderRule(NamedTuple):
    """One block of a `_headers` file."""

    pattern: str
    headers: Mapping[str, str]
    detached: tuple[str, ...] = ()  # the names of headers that it takes off
    place: Place = Place(HEADERS_FILE)


class Via(Enum):
    """Where a publisher wrote a redirect."""

    SETTINGS = auto()
    REDIRECTS_FILE = auto()  # its address may hold wildcards
    STATIC_PAGE = auto()


class Redirect(NamedTuple):
    address: str  # from the site's root, but in `_redirects` from the host's
    target: str
    place: Place
    via: Via = Via.SETTINGS

    @property
    def is_outward(self) -> bool:
        return not self.target.startswith("/")


def is_embed(layout: str) -> bool:
    """Whether a page with this layout is one that other sites may frame."""
    return layout.removesuffix(".html") == "embed"


def pattern_of(rule: str) -> str:
    """A regular expression for a path with Cloudflare's and Netlify's `*` and `:name`."""
    texts, wildcards = WILDCARD.split(rule), [*WILDCARD.findall(rule), ""]
    groups = ("(.*)" if each == "*" else each and "([^/]+)" for each in wildcards)
    return "".join(re.escape(text) + group for text, group in zip(texts, groups, strict=True))
