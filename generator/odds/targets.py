"""Finding the cells that reach a multiplier or keep a chance."""

from fractions import Fraction
from itertools import pairwise

from generator.odds.rules import Cell, Rules


def first_reaching(rules: Rules, mines: int, target: Fraction) -> Cell | None:
    """The fewest picks whose shown multiplier is at least `target`."""
    return next((c for c in rules.ladder(mines) if c.price and c.price.shown >= target), None)


def reaching(rules: Rules, target: Fraction) -> list[Cell]:
    """The first cell at each mine count that reaches `target`, likeliest first."""
    found = (first_reaching(rules, mines, target) for mines in rules.mines)
    return sorted((cell for cell in found if cell), key=lambda cell: -cell.chance)


def largest_step(rules: Rules, mines: int) -> tuple[Cell, Cell] | None:
    """The two neighbouring cells between which the multiplier rises most."""
    steps = [
        (after.price.shown - before.price.shown, before, after)
        for before, after in pairwise([rules.cell(mines, 0), *rules.ladder(mines)])
        if before.price and after.price
    ]
    return max(steps, key=lambda step: step[0])[1:] if steps else None
