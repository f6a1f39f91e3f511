"""What is found in a table: first as text, then as figures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.problems import InputError, Place, Problem

BLANK = re.compile(r"[-–—−]*|#?n/?a|n\.a\.|null|none|nil|undefined", re.I)
MOST_WITH_BLANKS = 2 * limits.TABLE_CELLS


class WrittenCell(NamedTuple):
    mines: int
    picks: int
    multiplier: Fraction
    place: Place


class Table(NamedTuple):
    entries: list[WrittenCell]
    assumed_rows: bool  # a matrix that does not say which way round it is, read as rows of mines


class RawCell(NamedTuple):
    mines: str
    picks: str
    text: str
    place: Place
    is_code: bool = False  # a number in JSON or a script, whose decimal mark is a point

    @property
    def is_blank(self) -> bool:
        return bool(BLANK.fullmatch(self.text))


@dataclass
class RawTable:
    """One way to read a file. Its problems count only if it is the way that is chosen."""

    cells: list[RawCell] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    assumed_rows: bool = False
    prefers_point: bool = False  # commas divide the cells, so they are no decimal marks

    def add(self, cells: Iterable[RawCell]) -> None:
        for cell in cells:
            if len(self.cells) == MOST_WITH_BLANKS:
                raise too_many_cells(cell.place)
            self.cells.append(cell)

    def join(self, other: "RawTable") -> None:
        self.add(other.cells)
        self.problems += other.problems
        self.assumed_rows |= other.assumed_rows


def too_many_cells(place: Place) -> InputError:
    cause = f"the table is over the limit of {limits.TABLE_CELLS:,} cells"
    return InputError(cause, "Give each cell once.", place)
