"""An operator: its rules, and who says so."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from generator import formatting
from generator.odds.rules import Rules
from generator.problems import Place

RULE_NAMES = ("rtp", "rounding", "decimals", "pays", "tiles", "mines", "cap", "table", "excludes")


def spell(rule: str, value: Any) -> str:
    """A rule's one spelling, so that only a change of value reads as a change."""
    match value:
        case None if rule == "rtp":
            return "unpublished"
        case Fraction():
            return formatting.rate(value) if rule == "rtp" else formatting.plain(value)
        case range():
            return f"{value[0]}-{value[-1]}"
        case Mapping() if value:
            cells = sorted(value.items())
            return "; ".join(f"({m},{k}) {formatting.plain(x)}" for (m, k), x in cells)
        case tuple() if value:
            return ", ".join(sorted(set(value)))
        case int() | str():
            return str(value)
    return "none"


class Source(NamedTuple):
    title: str
    basis: str  # "operator", "second-hand" or "definition"
    supports: Mapping[str, str]  # rule → the value reported, as `spell` gives it
    url: str
    read_on: date | None
    place: Place


class Claim(NamedTuple):
    multiplier: Fraction
    cell: tuple[int, int] | None  # None for the maximum
    place: Place


@dataclass(frozen=True, eq=False)
class Operator:
    id: str
    name: str
    rules: Rules
    excludes: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    claims: tuple[Claim, ...] = ()
    claims_source: str = ""
    notes: tuple[str, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict)  # of its file's keys
    listed: bool = True  # False for the nameless game at one of `rtp_levels`

    @cached_property
    def values(self) -> dict[str, str]:
        return {
            rule: spell(rule, getattr(self if rule == "excludes" else self.rules, rule))
            for rule in RULE_NAMES
        }

    @property
    def is_reference(self) -> bool:
        """Whether this is a yardstick, such as the fair game, that nobody runs."""
        return any(source.basis == "definition" for source in self.supporting("rtp"))

    def supporting(self, rule: str) -> list[Source]:
        return [s for s in self.sources if s.supports.get(rule) == self.values[rule]]

    def superseded(self, rule: str) -> list[Source]:
        """The sources that reported another value than today's."""
        now = self.values[rule]
        return [s for s in self.sources if s.supports.get(rule, now) != now]

    def modelled(self, claim: Claim) -> Fraction | None:
        """What the rules give for a published figure."""
        if claim.cell and not self.rules.offers(*claim.cell):
            return None
        price = (self.rules.cell(*claim.cell) if claim.cell else self.rules.highest()).price
        return price and price.shown
