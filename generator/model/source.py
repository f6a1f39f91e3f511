"""Who reported a rule, and the figures that an operator has published."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from generator.problems import Place


class Source(NamedTuple):
    title: str
    basis: str  # "operator", "second-hand" or "definition"
    supports: Mapping[str, str]  # rule → the value reported, as `spell` gives it
    url: str
    read_on: date | None
    place: Place
    disputed: tuple[str, ...] = ()  # the rules on which the publisher does not follow it
    names_table: bool = False  # it gave the table by its file's name, not cell by cell

    @property
    def reading(self) -> str:
        """Tells one reading of a source from another."""
        return f"{self.title}, {self.read_on or 'undated'}"


class Claim(NamedTuple):
    multiplier: Fraction
    cell: tuple[int, int] | None  # None for the maximum
    place: Place


class Note(NamedTuple):
    text: str  # which may hold expressions
    place: Place
