"""The rows of a spreadsheet or of a Markdown table."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator import limits
from generator.problems import Place, Problem
from generator.reading import numbers
from generator.reading.tables.headings import COUNT, FIGURES

MOST_ABOVE = 200  # rows of titles and prose above the headings
MOST_ROWS = limits.TABLE_CELLS + MOST_ABOVE
MOST_HEADINGS = 500


class Row(NamedTuple):
    cells: list[str]  # up to the last that holds anything
    place: Place

    def get(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def counts(self) -> list[int]:
        """The columns that hold a count of mines or picks."""
        return [n for n, cell in enumerate(self.cells) if COUNT.fullmatch(cell)]


def tidy_row(cells: Iterable[str], place: Place) -> Row:
    tidied = [_tidy(cell) if cell else "" for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    return Row(tidied, place)


def _tidy(cell: str) -> str:
    """A spreadsheet may write even a count as 1.3E+01."""
    text = " ".join(cell.split())
    value = numbers.readings(text)["."] if numbers.EXPONENT.fullmatch(text) else None
    return str(value) if value is not None and value.denominator == 1 else text


def possible_heads(rows: list[Row]) -> Iterator[tuple[int, Row]]:
    return ((at, row) for at, row in enumerate(rows[:MOST_ABOVE]) if len(row.cells) < MOST_HEADINGS)


def body(head: Row, rows: list[Row], problems: list[Problem]) -> Iterator[Row]:
    """The rows of figures: not a repeated heading, and not a footnote."""
    for row in rows:
        if row.cells == head.cells or not any(FIGURES.match(cell) for cell in row.cells):
            continue
        if len(row.cells) == 1 and not row.cells[0].isdigit():
            if re.match(r"\d+[;,\t |]+\d", row.cells[0]):
                cause = "this row is not divided in the same way as the headings"
                problems.append(Problem(row.place, cause, "Use one separator throughout."))
        elif len(row.cells) > len(head.cells):
            remedy = "Put a number that holds a comma in quotes, or give the column a heading."
            problems.append(Problem(row.place, "this row has more cells than headings", remedy))
        elif len(row.cells) > 1 or COUNT.fullmatch(row.cells[0]):
            yield row
