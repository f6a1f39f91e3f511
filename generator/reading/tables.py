"""A table of multipliers from a spreadsheet: a long list or a matrix, as CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.odds.board import MAX_TILES
from generator.problems import InputError, Place, Problem, quoted, reporting
from generator.reading import numbers

WORDS = {
    "mines": re.compile(r"(?<![a-z])(?:mine|bomb)s?(?![a-z])", re.I),
    "picks": re.compile(r"(?<![a-z])(?:pick|gem|diamond|click)s?(?![a-z])", re.I),
    "multiplier": re.compile(r"^(?!.*fair).*(?:multi|payout)|^(?:pays|x|×)$", re.I),
}
COUNT = re.compile(r"(?:[a-z]+ ?)?(\d{1,3})(?:[.,]0+)?(?: ?[a-z]+)?", re.I)
FIGURES = re.compile(r"[x×]?[-+.,]?\d", re.I)
BLANK = re.compile(r"[-–—−]*|n/?a|null|none", re.I)
SHAPES = "Use the headings mines, picks and multiplier, or a matrix whose corner is Mines \\ Picks."


class Entry(NamedTuple):
    mines: int
    picks: int
    multiplier: Fraction
    place: Place


class Table(NamedTuple):
    entries: list[Entry]
    assumed_rows: bool  # a matrix that does not say which way round it is, read as rows of mines


class _Row(NamedTuple):
    cells: list[str]
    place: Place

    def get(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class _Found(NamedTuple):
    mines: str
    picks: str
    text: str
    place: Place


def read_table(text: str, name: str, problems: list[Problem], mark: str | None = None) -> Table:
    """`mark` is the decimal mark; without it, the file's own figures must show which it is."""
    for shape in (_long, _matrix):
        for delimiter in "\t;,|":
            rows = _rows(text, delimiter, name)
            if found := shape(rows, problems):
                cells = [cell for cell in found[0] if not BLANK.fullmatch(cell.text)]
                return Table(_entries(cells, mark, delimiter, problems), found[1])
    raise InputError("no table of multipliers was found", SHAPES, Place(name))


def _rows(text: str, delimiter: str, name: str) -> list[_Row]:
    if delimiter not in text:
        return []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [
            _Row([_tidy(cell) for cell in cells], Place(name, reader.line_num))
            for cells in reader
            if any(cell.strip() for cell in cells)
        ]
    except csv.Error as error:
        place = Place(name, reader.line_num)
        raise InputError(f"the row cannot be read ({error})", "Close its quotes.", place) from None
    return [row for row in rows if not row.cells[0].startswith("#") or _names(row.cells[0])]


def _tidy(cell: str) -> str:
    """A spreadsheet may write even a count as 1.3E+01."""
    text = " ".join(cell.split())
    value = numbers.readings(text)["."] if numbers.EXPONENT.fullmatch(text) else None
    return str(value) if value is not None and value.denominator == 1 else text


def _names(text: str) -> list[str]:
    """Which of mines and picks a heading names, in the order in which it does."""
    found = [(WORDS[name].search(text), name) for name in ("mines", "picks")]
    return [name for _, name in sorted((match.start(), name) for match, name in found if match)]


def _long(rows: list[_Row], problems: list[Problem]) -> tuple[list[_Found], bool] | None:
    for at, head in enumerate(rows[:50]):
        roles = [
            ["multiplier"] if WORDS["multiplier"].search(cell) else _names(cell)
            for cell in head.cells
        ]
        columns = [[n for n, role in enumerate(roles) if role == [name]] for name in WORDS]
        if not all(columns):
            continue
        if len(columns[2]) > 1:
            columns[2] = [n for n in columns[2] if "multi" in head.cells[n].lower()] or columns[2]
        if twice := next((each for each in columns if len(each) > 1), None):
            cause = f"{' and '.join(quoted(head.cells[n]) for n in twice[:2])} name the same thing"
            raise InputError(cause, "Delete or rename one column.", head.place)
        body = _body(head, rows[at + 1 :], problems)
        mines, picks, value = (each[0] for each in columns)
        return [_Found(r.get(mines), r.get(picks), r.get(value), r.place) for r in body], False
    return None


def _matrix(rows: list[_Row], problems: list[Problem]) -> tuple[list[_Found], bool] | None:
    for at, head in enumerate(rows[:50]):
        counts = [n for n, cell in enumerate(head.cells) if COUNT.fullmatch(cell)]
        if not counts:
            continue
        corners = (n for n, cell in enumerate(head.cells) if n not in counts and _names(cell))
        side = next(corners, counts[0] - 1)
        labels = [row.get(side) for row in rows[at + 1 : at + 4]]
        if side < 0 or not any(COUNT.fullmatch(label) for label in labels):
            continue
        body = list(_body(head, rows[at + 1 :], problems))
        filled = {n for row in body for n, cell in enumerate(row.cells) if FIGURES.match(cell)}
        columns = sorted({*counts, *filled} - {side})
        if stray := [head.get(n) for n in columns if n not in counts]:
            cause = f"a column of figures is headed {quoted(stray[0])}, which is not a count"
            raise InputError(cause, "Head it with its mines or picks, or delete it.", head.place)
        above = rows[at - 1].get(counts[0]) if at else ""
        down = _names(head.get(side))[:1] or _names(labels[0])
        across = _names(head.get(counts[0])) or _names(above)
        rows_are_mines = down == ["mines"] if down else across != ["mines"]
        found = []
        for row in body:
            for column in columns:
                pair = (row.get(side), head.get(column))
                mines, picks = pair if rows_are_mines else pair[::-1]
                found.append(_Found(mines, picks, row.get(column), row.place))
        return found, not down and len(across) != 1
    return None


def _body(head: _Row, rows: list[_Row], problems: list[Problem]) -> Iterator[_Row]:
    """The rows of figures: not a repeated heading, and not a footnote."""
    width = max(n for n, cell in enumerate(head.cells) if cell) + 1
    for row in rows:
        if row.cells == head.cells or not any(FIGURES.match(cell) for cell in row.cells):
            continue
        if not any(row.cells[1:]):
            if re.match(r"\d+[;,\t ]+\d", row.cells[0]):
                cause = "this row is not divided in the same way as the headings"
                problems.append(Problem(row.place, cause, "Use one separator throughout."))
        elif any(row.cells[width:]):
            remedy = "Put a number that holds a comma in quotes, or give the column a heading."
            problems.append(Problem(row.place, "this row has more cells than headings", remedy))
        else:
            yield row


def _entries(
    cells: list[_Found], mark: str | None, delimiter: str, problems: list[Problem]
) -> list[Entry]:
    if len(cells) > limits.TABLE_CELLS:
        cause = f"the table is over the limit of {limits.TABLE_CELLS:,} cells"
        raise InputError(cause, "Give each cell once.", cells[-1].place)
    options = [numbers.readings(numbers.MULTIPLIER_SIGN.sub("", cell.text)) for cell in cells]
    mark = mark or _decimal_mark(cells, options, delimiter)
    entries: dict[tuple[int, int], Entry] = {}
    for cell, values in zip(cells, options, strict=True):
        with reporting(problems, cell.place):
            value = _value(cell.text, values, mark)
            entry = Entry(_count(cell.mines), _count(cell.picks), value, cell.place)
            first = entries.setdefault((entry.mines, entry.picks), entry)
            if first.multiplier != value:
                cause = f"line {first.place.line} gives another multiplier for the same cell"
                raise InputError(cause, "Keep one of the two.")
    return list(entries.values())


def _decimal_mark(
    cells: list[_Found], options: list[dict[str, Fraction]], delimiter: str
) -> str | None:
    votes = [next(iter(values)) for values in options if len(values) == 1]
    if votes:
        return max(".,", key=votes.count)
    # Where commas divide the cells and no figure holds one, a point is a decimal point.
    return "." if delimiter == "," and not any("," in cell.text for cell in cells) else None


def _value(text: str, values: dict[str, Fraction], mark: str | None) -> Fraction:
    if not values:
        raise InputError(f"{quoted(text)} is not a multiplier", "Write it like 2.35.")
    if mark is None and len(set(values.values())) > 1:
        raise numbers.ambiguous(numbers.MULTIPLIER_SIGN.sub("", text))
    if (mark or ".") not in values:
        cause = f"{quoted(text)} does not use this file's decimal mark, {quoted(mark)}"
        raise InputError(cause, "Use one decimal mark throughout.")
    return values[mark or "."]


def _count(text: str) -> int:
    found = COUNT.fullmatch(text)
    if not found or int(found[1]) >= MAX_TILES:
        cause = f"{quoted(text)} is not a count of mines or picks"
        raise InputError(cause, f"Write a whole number below {MAX_TILES}.")
    return int(found[1])
