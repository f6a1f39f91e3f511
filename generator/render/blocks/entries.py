"""Table cells, as `templates/client/table.js` makes them too."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from generator import formatting
from generator.odds.rules import Cell, Rules

NONE = "—"
MOST_PADDING = 8


class Entry(NamedTuple):
    text: str
    classes: str = ""
    small: str = ""
    heading: bool = False


def heading(text: object) -> Entry:
    return Entry(str(text), heading=True)


def multiplier(rules: Rules, cell: Cell, classes: str = "") -> Entry:
    """A cell that departs from the formula shows its real return."""
    if cell.price is None:
        return Entry(NONE, classes)
    mark = cell.price.mark
    real = cell.real_return if mark in ("capped", "overridden") else None
    text = formatting.times(cell.price.shown, rules.decimals)
    return Entry(text, f"{classes} {mark}".strip(), formatting.chance(real) if real else "")


def aligned(texts: Iterable[str]) -> list[Entry]:
    """A column whose decimal points line up: each class pads out a count of missing digits."""
    column = [(text, _decimals(text)) for text in texts]
    most = max((places or 0 for _, places in column), default=0)
    return [Entry(text, _padding(most, places)) for text, places in column]


@cache
def _decimals(text: str) -> int | None:
    found = re.search(r"\d(?:\.(\d+))?\D*$", text)
    return len(found[1] or "") if found else None


def _padding(most: int, places: int | None) -> str:
    if places is None or places == most:
        return ""
    return f"p{min(most - places, MOST_PADDING)}{'' if places else ' whole'}"


def marks(cells: Iterable[Cell]) -> dict[str, bool]:
    """Which marks a table's key must explain."""
    return {f"has-{cell.price.mark}": True for cell in cells if cell.price and cell.price.mark}
