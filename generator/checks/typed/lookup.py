"""Working back from a number to the cells and rules that give it, without pricing whole tables."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from generator.checks.typed.sentence import Number
from generator.model.game import Game
from generator.odds import board

RATES = ("rtp", "edge")
PRICES = {"multiplier": "shown", "unrounded": "unrounded", "payout": "paid"}  # parts of a `Price`
SLACK = 1e-9  # floating point only shortlists cells; exact arithmetic then confirms each


class Origin(NamedTuple):
    """One way to compute a figure."""

    game: Game
    field: str  # of the cell, or of the game if there is no cell
    cell: tuple[int, int] | None = None

    def value(self) -> Fraction | None:
        rules = self.game.rules
        if self.cell is None:
            return rules.rtp if self.field == "rtp" else rules.edge
        if self.field in PRICES:
            price = rules.cell(*self.cell).price
            return price and getattr(price, PRICES[self.field])
        if self.field == "next_tile":
            return board.next_tile(rules.tiles, *self.cell)
        chance = board.chance(rules.tiles, *self.cell)
        values = {"chance": chance, "loss": 1 - chance, "against": 1 / chance - 1}
        return values.get(self.field, 1 / chance)


@cache
def _by_fair_multiplier(tiles: int) -> list[tuple[float, int, int]]:
    """One list serves every game on a board of this size."""
    cells = []
    for mines in range(1, tiles):
        fair = 1.0
        for done in range(tiles - mines):
            fair *= (tiles - done) / (tiles - mines - done)
            cells.append((fair, mines, done + 1))
    return sorted(cells)


def _cells_between(game: Game, least: float, most: float) -> list[tuple[int, int]]:
    """The offered cells whose fair multiplier is in that range."""
    cells = _by_fair_multiplier(game.rules.tiles)
    start = bisect_left(cells, (least * (1 - SLACK),))
    end = bisect_left(cells, (most * (1 + SLACK),))
    return sorted(cell[1:] for cell in cells[start:end] if cell[1] in game.rules.mines)


def shortlist(field: str, number: Number, games: Iterable[Game]) -> Iterator[Origin]:
    """All that may give `number`, and a few that come close. A payout is for a bet of 1."""
    least, most = float(number.value - number.step), float(number.value + number.step)
    if field == "next_tile":
        return  # too many cells share each value for it to tell them apart
    if field == "loss":
        least, most = 1 - most, 1 - least
    if field in ("chance", "loss"):
        least, most = 1 / most, 1 / max(least, SLACK * most)
    elif field == "against":
        least, most = least + 1, most + 1
    for game in _worth_asking(field, games):
        rules = game.rules
        if field in RATES:
            yield Origin(game, field)
        elif field not in PRICES:
            yield from (Origin(game, field, cell) for cell in _cells_between(game, least, most))
        elif rules.rtp:
            rtp, rounding = float(rules.rtp), 10.0**-rules.decimals
            cells = _cells_between(game, (least - rounding) / rtp, (most + rounding) / rtp)
            cells += [cell for cell, paid in rules.table.items() if number.shows(paid)]
            yield from (Origin(game, field, cell) for cell in dict.fromkeys(cells))


def named_cells(
    field: str, cells: list[tuple[int, int]], games: Iterable[Game]
) -> Iterator[Origin]:
    for game in () if field in RATES else _worth_asking(field, games):
        yield from (Origin(game, field, cell) for cell in cells if game.rules.offers(*cell))


def _worth_asking(field: str, games: Iterable[Game]) -> Iterator[Game]:
    """One game speaks for all on its board, where the board alone decides the figure."""
    boards = set()
    for game in games:
        if field in RATES or field in PRICES:
            if game.rules.rtp != 1:  # the field `fair` gives the fair game's figures
                yield game
        elif game.rules.tiles not in boards:
            boards.add(game.rules.tiles)
            yield game


def gives(origin: Origin, number: Number) -> bool:
    value = origin.value()
    if origin.cell is None:
        return value == number.value  # an RTP is stated, never rounded
    return value is not None and number.shows(value)
