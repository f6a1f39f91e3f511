"""A page on its way through the build: planned, filled, then finished."""

from datetime import date
from fractions import Fraction
from typing import NamedTuple
from urllib.parse import quote

from generator.model.content import PageFile
from generator.model.params import Params
from generator.model.passage import Passage
from generator.model.picture import Copy
from generator.model.review import Reads, Review, Untrue
from generator.problems import Place, Problem

NOT_FOUND = "/404.html"


def is_not_found(address: str) -> bool:
    """Each language has its own page for an address that leads nowhere."""
    return address.endswith(NOT_FOUND) and address.count("/") <= 2


def file_of(address: str) -> str:
    """The output file that answers an address."""
    return (address + "index.html" if address.endswith("/") else address)[1:]


def root_of(address: str, base_path: str) -> str:
    """The way from a page to the site's root. `404.html` is served at any depth."""
    return base_path if is_not_found(address) else "../" * (address.count("/") - 1) or "./"


def url_of(base_url: str, address: str) -> str:
    return base_url + quote(address[1:])


class Member(NamedTuple):
    """What sets one page of a family apart from the others."""

    operator: str = ""
    game: str = ""
    mines: int | None = None
    rtp: Fraction | None = None
    tag: str = ""
    author: str = ""

    def is_only(self, kind: str) -> bool:
        """Whether the page is about one tag, say, and nothing narrower."""
        return [name for name, value in zip(self._fields, self, strict=True) if value] == [kind]


class Plan(NamedTuple):
    file: PageFile
    address: str = ""
    aliases: tuple[str, ...] = ()
    member: Member = Member()
    sheet: int = 1  # which part of a long list of posts it shows
    sheet_of: str = ""
    held_back: bool = False  # a draft, or a post whose day has not come

    @property
    def first(self) -> str:
        """The address of its first sheet."""
        return self.sheet_of or self.address

    @property
    def indexed(self) -> bool:
        """Whether search engines should list it."""
        return not (self.file.noindex or self.held_back or is_not_found(self.address))


def sheet_address(first: str, sheet: int) -> str:
    return first if sheet == 1 else f"{first.removesuffix('.html').rstrip('/')}/page/{sheet}/"


class Listing(NamedTuple):
    """A page as another page may show it."""

    title: str
    address: str
    description: str
    published: date | None
    tags: tuple[str, ...]
    author: str
    params: Params
    held_back: bool
    reads: tuple[
        tuple[str, tuple[str, ...]], ...
    ]  # behind the figures in its title and description


class Filled(NamedTuple):
    title: str
    description: str
    body: str
    scripts: tuple[str, ...]  # the client modules that its blocks need
    blocks: tuple[str, ...]  # their components, and what else has styles in styles/blocks/
    ads: bool
    untrue: tuple[Untrue, ...]
    opens_with: str  # the game that its first tool starts with, if that tool shows prices
    passages: tuple[tuple[Passage, Place], ...]
    image: str = ""  # the address of its own picture for sharing
    pictures: tuple[Copy, ...] = ()


class Finished(NamedTuple):
    """Small and free of shared objects, so that a worker process can hand it back."""

    key: str  # of its file
    address: str
    filled: Filled  # less the body
    reads: Reads
    review: Review
    sheets: int  # how many pages its list of posts takes
    html: bytes
    ids: frozenset[str]
    links: tuple[str, ...]
    problems: list[Problem]  # that the checks found in its HTML
