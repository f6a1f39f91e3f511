"""What an operator's rules pay for each count of mines and picks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.odds import board
from generator.odds.rounding import Rounding, on_edge, rounded

Mark = Literal["", "edge", "capped", "overridden"]
Pays = Literal["exact", "shown"]


class Price(NamedTuple):
    unrounded: Fraction  # the formula, then the cap
    shown: Fraction  # on the game's panel
    paid: Fraction  # what the bet is multiplied by
    mark: Mark = ""


class Cell(NamedTuple):
    mines: int
    picks: int
    chance: Fraction
    price: Price | None  # None where the RTP is unpublished

    @property
    def real_return(self) -> Fraction | None:
        return self.price and self.chance * self.price.paid


NOTHING_RISKED = Price(Fraction(1), Fraction(1), Fraction(1))


@dataclass(frozen=True, eq=False)
class Rules:
    rtp: Fraction | None
    tiles: int = board.USUAL_TILES
    mines: range = range(1, board.USUAL_TILES)
    rounding: Rounding = Rounding.HALF_UP
    decimals: int = 2
    pays: Pays = "exact"
    cap: Fraction | None = None
    table: Mapping[tuple[int, int], Fraction] = field(default_factory=dict)
    _ladders: dict[int, list[Cell]] = field(default_factory=dict, init=False, repr=False)
    _prices: dict[tuple[int, int], Price] = field(default_factory=dict, init=False, repr=False)

    @property
    def edge(self) -> Fraction | None:
        return None if self.rtp is None else 1 - self.rtp

    def offers(self, mines: int, picks: int = 0) -> bool:
        return mines in self.mines and 0 <= picks <= self.tiles - mines

    def nearest(self, mines: int, picks: int) -> tuple[int, int]:
        """The offered cell that is closest to the one asked for."""
        mines = min(max(mines, self.mines[0]), self.mines[-1])
        return mines, min(picks, self.tiles - mines)

    def cell(self, mines: int, picks: int) -> Cell:
        if not self.offers(mines, picks):
            raise ValueError(f"{mines} mines with {picks} picks is not offered")
        chance = board.chance(self.tiles, mines, picks)
        return Cell(mines, picks, chance, self._price(mines, picks, chance))

    def ladder(self, mines: int) -> list[Cell]:
        if mines not in self._ladders:
            self._ladders[mines] = [self.cell(mines, k + 1) for k in range(self.tiles - mines)]
        return self._ladders[mines]

    def cells(self) -> Iterator[Cell]:
        for mines in self.mines:
            yield from self.ladder(mines)

    def highest(self, picks: int | None = None) -> Cell:
        """The first cell with the highest multiplier, among all or those of `picks` picks."""
        cells = [cell for cell in self.cells() if picks in (None, cell.picks)]
        return max(cells, key=lambda cell: cell.price.shown if cell.price else 1 / cell.chance)

    def payout(self, price: Price, bet: Fraction, places: int) -> Fraction:
        return rounded(bet * price.paid, places, self.rounding)

    def _price(self, mines: int, picks: int, chance: Fraction) -> Price | None:
        if self.rtp is None:
            return None
        if picks == 0:
            return NOTHING_RISKED
        if written := self.table.get((mines, picks)):
            unrounded = self._formula(self.rtp, chance).unrounded
            return Price(unrounded, written, written, "overridden")
        # Swapping mines and picks leaves the chance, so half the table repeats the other half.
        key = chance.as_integer_ratio()
        if key not in self._prices:
            self._prices[key] = self._formula(self.rtp, chance)
        return self._prices[key]

    def _formula(self, rtp: Fraction, chance: Fraction) -> Price:
        exact = rtp / chance
        mark: Mark = ""
        if self.cap is not None and exact > self.cap:
            exact, mark = self.cap, "capped"
        elif on_edge(exact, self.decimals, self.rounding):
            mark = "edge"
        shown = rounded(exact, self.decimals, self.rounding)
        return Price(exact, shown, shown if self.pays == "shown" else exact, mark)
