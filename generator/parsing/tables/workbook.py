"""Tables in a spreadsheet program's own files: xlsx, xls and ods."""

from collections.abc import Iterator
from io import BytesIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from generator.parsing.tables import delimited, shapes
from generator.parsing.tables.cells import RawTable, too_many_cells
from generator.parsing.tables.headings import MULTIPLIER
from generator.parsing.tables.shapes import MOST_ROWS, Row, tidy_row
from generator.problems import InputError, Place, Problem, quoted

MOST_CELLS = 1_000_000  # from each sheet's first cell to its last, in all


def find(data: bytes, name: str) -> RawTable | None:
    """The tables of all the sheets that are not hidden, as one."""
    whole, found = RawTable(), False
    for title, rows in _sheets(data, name):
        if table := _table(rows, title):
            whole.join(table)
            found = True
        elif row := next((row for row in rows if any(map(MULTIPLIER.search, row.cells))), None):
            cause = f"the sheet {quoted(title)} is not read, since no headings give mines and picks"
            whole.problems.append(Problem(row.place, cause, "Rename them if they do.", "warning"))
    return whole if found else None


def _table(rows: list[Row], title: str) -> RawTable | None:
    """What CSV could hold, or one ladder, whose count is in the sheet's name."""
    for shape in delimited.SHAPES:
        if table := shape(rows):
            return table
    if any(pattern.search(title) for pattern in shapes.COUNT_IN_TITLE.values()):
        for at, head in shapes.header_candidates(rows):
            if len(head.cells) > 1 and shapes.is_ladder(rows[at : at + 4]):
                return shapes.ladder(rows[at:], [title])
    return None


def _sheets(data: bytes, name: str) -> Iterator[tuple[str, list[Row]]]:
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        cells = 0
        for sheet in map(book.get_sheet_by_name, shown):
            label = f"{name}[{sheet.name}]" if len(shown) > 1 else name
            cells += sheet.height * sheet.width
            if cells > MOST_CELLS:
                cause = f"the workbook is over the limit of {MOST_CELLS:,} cells"
                raise InputError(cause, "Copy the table into a new workbook.", Place(label))
            yield sheet.name, _rows(sheet, label)
    except CalamineError as error:
        cause = f"this is not a workbook that can be read ({error})"
        raise InputError(cause, "Save it again as xlsx or CSV, with no password.") from None


def _rows(sheet: CalamineSheet, label: str) -> list[Row]:
    top, left = sheet.start or (0, 0)
    grid = [[_text(value) for value in row] for row in sheet.to_python()]
    # A cell that is merged downwards, such as a count of mines, belongs to each of its rows.
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if first >= top and 0 <= column - left < sheet.width:
            for row in grid[first - top + 1 : last - top + 1]:
                row[column - left] = grid[first - top][column - left]
    numbered = enumerate(grid, top + 1)
    rows = [tidy_row(cells, Place(label, number)) for number, cells in numbered if any(cells)]
    if len(rows) > MOST_ROWS:
        raise too_many_cells(rows[MOST_ROWS].place)
    return [row for row in rows if row.cells]


def _text(value: object) -> str:
    """A number keeps the 15 figures that a spreadsheet does, in a form with one reading."""
    return f"{value:.14E}" if isinstance(value, float) else str(value)
