"""Everything that a publisher's content folder holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from generator.model.operator import Operator
from generator.model.params import Params
from generator.model.review import Interval, Ledger
from generator.model.settings import Settings
from generator.problems import Place


@dataclass(frozen=True, eq=False)
class PageFile:
    """One Markdown file, which makes a page or a family of them."""

    key: str  # its path within the content folder
    body: str
    body_place: Place
    places: Mapping[str, Place]  # of its front matter's keys
    title: str
    last_reviewed: date
    review_in: Interval | None  # None: a dated post, which is never due
    description: str = ""
    published: date | None = None
    each: tuple[str, ...] = ()
    path: str = ""
    menu: tuple[int, str] | None = None  # order, label
    aliases: tuple[str, ...] = ()
    ads: bool = True
    layout: str = "page"
    slug: str = ""  # replaces the last part of its own address
    draft: bool = False
    author: str = ""  # a name, or a key of the site's authors
    image: str = ""
    tags: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    noindex: bool = False
    params: Params = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.body_place.file

    def place(self, key: str) -> Place:
        return self.places.get(key, Place(self.name))


class PlinkoTable(NamedTuple):
    rows: int
    risk: str
    multipliers: tuple[Fraction, ...]  # from the centre slot outwards


class Games(NamedTuple):
    crash_rtp: Fraction
    plinko: tuple[PlinkoTable, ...]
    plinko_source: str


@dataclass(frozen=True)
class Content:
    folder: Path
    settings: Settings
    operators: Mapping[str, Operator]
    pages: tuple[PageFile, ...]
    static: Mapping[str, bytes]
    games: Games | None
    ledger: Ledger
    fingerprint: str  # of all of it but the pages' bodies

    @property
    def default_operator(self) -> Operator:
        return self.operators[self.settings.default_operator]
