"""A table's text to exact figures, under one decimal mark."""

from fractions import Fraction
from functools import lru_cache

from generator import limits
from generator.odds.board import MAX_TILES
from generator.problems import InputError, Problem, quoted, reporting
from generator.reading import numbers
from generator.reading.tables.cells import RawCell, RawTable, WrittenCell, too_many_cells
from generator.reading.tables.headings import COUNT


def decimal_mark(cells: list[RawCell], table: RawTable) -> str | None:
    """The mark that most figures need, if any figure needs one."""
    _hold_limit(cells)
    options = (_readings(cell.text) for cell in cells if not cell.is_code)
    if votes := [next(iter(values)) for values in options if len(values) == 1]:
        return max(".,", key=votes.count)
    return "." if table.prefers_point and not any("," in cell.text for cell in cells) else None


def read(cells: list[RawCell], mark: str | None, problems: list[Problem]) -> list[WrittenCell]:
    _hold_limit(cells)
    found: dict[tuple[int, int], WrittenCell] = {}
    for cell in cells:
        with reporting(problems, cell.place):
            value = _value(cell.text, "." if cell.is_code else mark)
            written = WrittenCell(count(cell.mines), count(cell.picks), value, cell.place)
            first = found.setdefault((written.mines, written.picks), written)
            if first.multiplier != value:
                cause = f"line {first.place.line} gives another multiplier for the same cell"
                raise InputError(cause, "Keep one of the two.")
    return list(found.values())


def count(text: str) -> int:
    found = COUNT.fullmatch(text)
    if not found or int(found[1]) >= MAX_TILES:
        cause = f"{quoted(text)} is not a count of mines or picks"
        raise InputError(cause, f"Write a whole number below {MAX_TILES}.")
    return int(found[1])


def _hold_limit(cells: list[RawCell]) -> None:
    if len(cells) > limits.TABLE_CELLS:
        raise too_many_cells(cells[limits.TABLE_CELLS].place)


@lru_cache(maxsize=limits.TABLE_CELLS)
def _readings(text: str) -> dict[str, Fraction]:
    return numbers.readings(numbers.MULTIPLIER_SIGN.sub("", " ".join(text.split())))


def _value(text: str, mark: str | None) -> Fraction:
    values = _readings(text)
    if not values:
        raise InputError(f"{quoted(text)} is not a multiplier", "Write it like 2.35.")
    if mark is None and len(set(values.values())) > 1:
        raise numbers.ambiguous(numbers.MULTIPLIER_SIGN.sub("", text))
    if (mark or ".") not in values:
        cause = f"{quoted(text)} does not use this file's decimal mark, {quoted(mark)}"
        raise InputError(cause, "Use one decimal mark throughout.")
    return values[mark or "."]
