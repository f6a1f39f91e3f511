"""What one page can see while it is filled, and the record of what it used."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from generator import formatting
from generator.model.content import Content
from generator.model.operator import Operator
from generator.model.page import Plan
from generator.model.review import FileReview
from generator.odds.rules import Cell, Rules
from generator.problems import InputError
from generator.render.templates import Templates

# The rules behind a chance, a shown multiplier and a payout.
BOARD = ("tiles",)
SHOWN = (*BOARD, "rtp", "rounding", "decimals", "cap", "table")
PAID = (*SHOWN, "pays")
GAME = (*PAID, "mines")
OPENING = (3, 5)


@lru_cache(maxsize=256)
def at_rtp(rtp: Fraction) -> Operator:
    """The usual game at one RTP, for a casino that has no file."""
    percent = formatting.plain(rtp * 100)
    return Operator(f"rtp-{percent}", f"{percent}% RTP", Rules(rtp), listed=False)


@dataclass(frozen=True)
class Site:
    """What every page may know of the whole."""

    content: Content
    templates: Templates
    plans: Mapping[str, Plan] = field(default_factory=dict)  # by address
    reviews: Sequence[FileReview] = ()

    def has(self, address: str) -> bool:
        return address.partition("#")[0] in self.plans


class Preset(NamedTuple):
    """Where a calculator opens. Later blocks that show the same board follow its inputs."""

    id: str
    operator: Operator
    mines: int
    picks: int


class Scope:
    def __init__(self, site: Site, plan: Plan) -> None:
        self.site, self.plan = site, plan
        self.reads: dict[str, set[str]] = {}
        self.scripts: set[str] = set()
        self.preset: Preset | None = None
        self.blocks = 0
        self.ads = plan.file.ads
        self.lists_reviews = False

    @property
    def operator(self) -> Operator:
        return self.plan.operator

    def read(self, operator: Operator, rules: Iterable[str] = GAME) -> Rules:
        if operator.listed:
            self.reads.setdefault(operator.id, set()).update(rules)
        return operator.rules

    def cell(self, operator: Operator, mines: int, picks: int, rules: Iterable[str] = GAME) -> Cell:
        game = self.read(operator, rules)
        if not game.offers(mines, picks):
            raise InputError(
                f"{self.plan.address or 'the page'} shows {mines} mines with {picks} picks, "
                f"which {operator.name} does not offer",
                f"It has {formatting.span(game.mines)} mines on {game.tiles} tiles: "
                "choose another cell, or test odds(…).offered.",
            )
        return game.cell(mines, picks)

    def choose(
        self,
        operator: Operator | None,
        mines: int | None = None,
        picks: int | None = None,
        rules: Iterable[str] = GAME,
    ) -> tuple[Operator, Cell]:
        """A block's arguments, with the calculator's or the page's for those left out."""
        operator = operator or self.operator
        usual = self.preset[2:] if self.preset else (self.plan.mines or OPENING[0], OPENING[1])
        near = operator.rules.nearest(usual[0] if mines is None else mines, usual[1])
        mines, picks = near[0] if mines is None else mines, near[1] if picks is None else picks
        return operator, self.cell(operator, mines, picks, rules)

    def followed(self, operator: Operator, mines: int | None = None) -> Preset | None:
        preset = self.preset
        same = preset and preset.operator is operator and mines in (None, preset.mines)
        return preset if same else None

    def render(self, component: str, **values: object) -> Markup:
        settings = self.site.content.settings
        values = {"site": settings, "has_page": self.site.has, **values}
        return Markup(self.site.templates.render(f"components/{component}.html", values))
