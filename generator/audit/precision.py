"""Tables that give multipliers as a server computed them, and not as a panel shows them."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import median_high

from generator import limits
from generator.odds.rounding import rounded
from generator.reading.numbers import places
from generator.reading.tables import WrittenCell

DRIFT = Fraction(1, 10**12)  # what a long product in floating point can lose, with room to spare
LAST_BIT = Fraction(1, 10**15)
PANEL_DECIMALS = 4
MANY_FIGURES = 7  # a spreadsheet keeps ten, of which the last few may be zeros


def without_noise(cell: WrittenCell) -> WrittenCell:
    """1.1299999999999999 is how some programs print 1.13."""
    near = rounded(cell.multiplier, PANEL_DECIMALS)
    is_noise = places(cell.multiplier) > limits.DECIMALS and (
        abs(near - cell.multiplier) <= near * LAST_BIT
    )
    return cell._replace(multiplier=near) if is_noise else cell


def served_decimals(cells: Sequence[WrittenCell], shown_decimals: int) -> int | None:
    """The table's usual decimals, if it has more than a panel shows and that is no stray slip."""
    longer = [n for cell in cells if (n := places(cell.multiplier)) > shown_decimals]
    if longer and (4 * len(longer) >= len(cells) or max(longer) > limits.DECIMALS):
        return median_high(longer)
    return None


def agrees(found: Fraction, exact: Fraction, decimals: int) -> bool:
    """Whether `found` is right to its last decimal, or to twelve figures."""
    own = places(found)
    # Zeros at the end go unwritten, but a spreadsheet keeps so many figures, not decimals.
    is_cut_to_figures = found * 10**own >= 10 ** (MANY_FIGURES - 1)
    unit = Fraction(1, 10 ** (own if is_cut_to_figures else max(own, decimals)))
    return abs(found - exact) < max(unit, exact * DRIFT)
