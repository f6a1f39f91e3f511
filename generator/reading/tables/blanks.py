"""Warnings for cells that a game could have, and that a table leaves blank."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from generator.formatting import counted
from generator.odds.board import USUAL_TILES
from generator.problems import InputError, Place, Problem
from generator.reading.tables.cells import RawCell, WrittenCell
from generator.reading.tables.figures import count

Offers = Callable[[int, int], bool]  # whether a game has the cell of these mines and picks
SMALLER_BOARDS = (4, 9, 16)


def warnings(
    cells: list[RawCell], entries: list[WrittenCell], offers: Offers | None
) -> Iterator[Problem]:
    """One for each line."""
    offers = offers or on_board(_likely_tiles(entries))
    filled = {(entry.mines, entry.picks) for entry in entries}
    gaps: dict[Place, list[tuple[int, int]]] = defaultdict(list)
    for cell in (cell for cell in cells if cell.is_blank):
        with suppress(InputError):  # a blank with no counts is no cell
            gap = count(cell.mines), count(cell.picks)
            if all(gap) and gap not in filled and offers(*gap):
                gaps[cell.place].append(gap)
    for place, ((mines, picks), *others) in gaps.items():
        cause = f"no multiplier is given for {counted(mines, 'mine')} with {counted(picks, 'pick')}"
        if others:
            cause += f", or for {counted(len(others), 'more cell')} on this line"
        remedy = "Fill it in, or list only the cells that you know, one to a row."
        yield Problem(place, cause, remedy, "warning")


def on_board(tiles: int) -> Offers:
    return lambda mines, picks: mines + picks <= tiles


def _likely_tiles(entries: list[WrittenCell]) -> int:
    """Cells that clear the board all have the same sum. One stray row shows nothing."""
    sums = Counter(entry.mines + entry.picks for entry in entries)
    edge = max((tiles for tiles, cells in sums.items() if cells > 1), default=0)
    is_small_board = edge in SMALLER_BOARDS and edge == max(sums) and sums[edge] > 2
    return edge if is_small_board else max(edge, USUAL_TILES)
