"""A page on its way through the build: planned, filled, then rendered. And the index of all."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from generator.model.content import PageFile
from generator.model.document import Passage
from generator.model.game import Params
from generator.model.picture import Copy
from generator.model.review import Reads, Review, Untrue
from generator.problems import Place, Problem

HASHED = "hashed"  # the folder of the files whose names change with their bytes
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


class PageIndex(Mapping[str, Plan]):
    """Plans by address."""

    def __init__(self, plans: Iterable[Plan] = ()) -> None:
        self._plans = {plan.address: plan for plan in plans}

    def __getitem__(self, address: str) -> Plan:
        return self._plans[address]

    def __contains__(self, address: object) -> bool:
        return address in self._plans

    def __iter__(self) -> Iterator[str]:
        return iter(self._plans)

    def __len__(self) -> int:
        return len(self._plans)

    @cached_property
    def by_file(self) -> dict[str, list[Plan]]:
        """The pages that each file makes, by its key."""
        found: dict[str, list[Plan]] = {}
        for plan in self._plans.values():
            found.setdefault(plan.file.key, []).append(plan)
        return found

    @cached_property
    def _versions(self) -> dict[tuple[str, Member], dict[str, str]]:
        found: dict[tuple[str, Member], dict[str, str]] = {}
        for plan in self._plans.values():
            found.setdefault(_identity(plan), {})[plan.file.language] = plan.address
        return found

    def versions(self, address: str) -> Mapping[str, str]:
        """The address of this page in each language that has it."""
        plan = self._plans.get(address)
        return self._versions[_identity(plan)] if plan else {}

    def newest_first(self, language: str) -> list[Plan]:
        """A language's pages: the dated ones, and then the rest by address."""
        own = (p for p in self._plans.values() if p.file.language == language)
        by_address = sorted(own, key=lambda plan: plan.address)
        return sorted(by_address, key=lambda plan: plan.file.published or date.min, reverse=True)


def _identity(plan: Plan) -> tuple[str, Member]:
    return plan.file.original or plan.file.key, plan.member
