"""Working back from a number to the cells and rules that give it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, cached_property
from itertools import islice, product
from typing import NamedTuple

from generator.checks.typed.sentence import Number, Sentence
from generator.model.game import Game
from generator.odds import board

RATES = ("rtp", "edge")
PRICES = {"multiplier": "shown", "unrounded": "unrounded", "payout": "paid"}  # parts of a `Price`
SLACK = 1e-9  # floating point only shortlists cells; exact arithmetic then confirms each
MOST_CHOICES = 2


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

    def gives(self, number: Number) -> bool:
        value = self.value()
        if self.cell is None:
            return value == number.value  # an RTP is stated, never rounded
        return value is not None and number.shows(value)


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
    for game in _distinct_games(field, games):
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
    if field in RATES:
        return
    for game in _distinct_games(field, games):
        yield from (Origin(game, field, cell) for cell in cells if game.rules.offers(*cell))


def _distinct_games(field: str, games: Iterable[Game]) -> Iterator[Game]:
    """Where the board alone decides the figure, one game for each size of board."""
    boards = set()
    for game in games:
        if field in RATES or field in PRICES:
            if game.rules.rtp != 1:  # the field `fair` gives the fair game's figures
                yield game
        elif game.rules.tiles not in boards:
            boards.add(game.rules.tiles)
            yield game


class Search:
    def __init__(self, sentence: Sentence, default_game: Game, games: list[Game]) -> None:
        self.sentence, self.default_game, self.games = sentence, default_game, games

    @cached_property
    def named_games(self) -> list[Game]:
        text = self.sentence.as_written
        return [
            game
            for game in self.games
            if game.name in text
            and not game.is_reference
            and re.search(rf"(?<!\w){re.escape(game.name)}(?!\w)", text)
        ]

    @cached_property
    def mines(self) -> list[int]:
        return self.sentence.counts("mines")

    @cached_property
    def picks(self) -> list[int]:
        return self.sentence.counts("picks")

    def intended(self, field: str, number: Number) -> list[Origin]:
        """A stale figure gives nothing, or another cell by chance: then the words decide."""
        origins, named = self.matching(field, number), self._named_origins(field)
        return origins if any(map(self._fits_the_words, origins)) else named or origins

    def _fits_the_words(self, origin: Origin) -> bool:
        if origin.cell is None:
            return True
        mines, picks = origin.cell
        return mines in self.mines and (picks in self.picks or not self.picks)

    def _named_origins(self, field: str) -> list[Origin]:
        """What the words ask for, whatever the number."""
        games = self.named_games or [self.default_game]
        if field in RATES:
            return [Origin(game, field) for game in games]
        if len(self.mines) != 1 or len(self.picks) != 1:
            return []
        return list(named_cells(field, [(self.mines[0], self.picks[0])], games))

    def matching(self, field: str, number: Number) -> list[Origin]:
        """The likeliest ways to get the number, from the first group of games that has any."""
        fields = [field]
        if field == "multiplier":
            fields = ["fair", field] if "fair" in self.sentence.words else [field, "fair"]
            fields += ["unrounded"] if number.places > 2 else []
        elif field == "chance":
            fields += ["loss", "next_tile"]
        groups = [self.named_games] if self.named_games else [[self.default_game], self.games]
        searches = (self._named_cells, self._half_named_cells) if self.mines or self.picks else ()
        for search, each_field, games in product((*searches, shortlist), fields, groups):
            if found := _confirmed(search(each_field, number, games), number):
                return found
        return []

    def _named_cells(self, field: str, _number: Number, games: list[Game]) -> Iterator[Origin]:
        return named_cells(field, list(product(self.mines, self.picks)), games)

    def _half_named_cells(self, field: str, number: Number, games: list[Game]) -> Iterator[Origin]:
        for origin in shortlist(field, number, games):
            if origin.cell and (origin.cell[0] in self.mines or origin.cell[1] in self.picks):
                yield origin


def _confirmed(origins: Iterable[Origin], number: Number) -> list[Origin]:
    """No more than it takes to know that there are too many to suggest."""
    return list(islice((each for each in origins if each.gives(number)), MOST_CHOICES + 1))
