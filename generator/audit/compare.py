"""Where a table differs from a set of rules, and which rules explain it best."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor
from statistics import median_high
from typing import NamedTuple

from generator import limits
from generator.odds import board, inference
from generator.odds.inference import Reading
from generator.odds.rounding import Rounding, rounded
from generator.odds.rules import Rules
from generator.parsing.numbers import places
from generator.parsing.tables import WrittenCell

STEPS = 10_000  # of 0.01%
ROUND_STEPS = (100, 50, 10, 5, 1)
DRIFT = Fraction(1, 10**12)  # what a long product in floating point can lose, with room to spare
LAST_BIT = Fraction(1, 10**15)
PANEL_DECIMALS = 4
MANY_FIGURES = 7  # a spreadsheet keeps ten, of which the last few may be zeros


class Difference(NamedTuple):
    entry: WrittenCell
    expected: Fraction | None  # None: there is no such cell
    kind: str  # "cent-low" or "error"


class Fit(NamedTuple):
    rules: Rules
    explained: int
    equals: dict[Rounding, tuple[Fraction, Fraction]]  # the RTPs that explain as many cells
    is_rounded: bool = True


def differences(entries: Sequence[WrittenCell], rules: Rules) -> list[Difference]:
    served = served_decimals(entries, rules.decimals)
    found = (_difference(entry, rules, served) for entry in sorted(entries))
    return [difference for difference in found if difference]


def _difference(entry: WrittenCell, rules: Rules, served: int | None) -> Difference | None:
    """`served` is the decimals of a table that gives what is paid, and not what is shown."""
    agreement = inference.agreement(rules, Reading(*entry[:3]))
    if agreement == "exact":
        return None
    price = rules.cell(*entry[:2]).price if rules.offers(*entry[:2]) else None
    if price and served:
        if agrees(entry.multiplier, price.paid, served):
            return None
        if places(entry.multiplier) > rules.decimals:
            return Difference(entry, rounded(price.paid, served), "error")
    kind = "cent-low" if agreement == "cent-low" else "error"
    return Difference(entry, price and price.shown, kind)


def infer(entries: Sequence[WrittenCell], tiles: int | None) -> Fit:
    """Among equals: the usual board and decimals, half up, then the roundest RTP."""
    usual = _best_fit(entries, tiles or board.USUAL_TILES)
    if tiles or usual.explained == len(entries):
        return usual
    sums = Counter(entry.mines + entry.picks for entry in entries)
    # A table ends where its cells clear the board, though a stray row may run past that.
    edges = (*sorted(sums, reverse=True)[:2], sums.most_common(1)[0][0])
    sizes = dict.fromkeys(min(max(edge, board.MIN_TILES), board.MAX_TILES) for edge in edges)
    others = (_best_fit(entries, size) for size in sizes if size != board.USUAL_TILES)
    best = max((usual, *others), key=lambda fit: fit.explained)
    # Some RTP explains any one cell on any board, and luck explains a second.
    is_convincing = best.explained > max(1, len(entries) // 2)
    is_needed = 2 * len(past_the_board(entries, board.USUAL_TILES)) > len(entries)
    return best if is_convincing or is_needed else usual


def fits_no_rule(entries: Sequence[WrittenCell], found: Sequence[Difference], tiles: int) -> bool:
    """Whether half of the cells or more are wrong under these rules, and under any others."""
    if 2 * sum(each.kind == "error" for each in found) < len(entries):
        return False
    return all(2 * infer(entries, size).explained <= len(entries) for size in (tiles, None))


def past_the_board(entries: Sequence[WrittenCell], tiles: int) -> list[WrittenCell]:
    return [entry for entry in entries if entry.mines + entry.picks > tiles]


def _best_fit(entries: Sequence[WrittenCell], tiles: int) -> Fit:
    possible = [each for each in entries if each.mines and 0 < each.picks <= tiles - each.mines]
    seen = Counter(min(places(entry.multiplier), limits.DECIMALS) for entry in entries)
    decimals = dict.fromkeys((2, seen.most_common(1)[0][0], max(seen)))
    fits = [_rounded_fit(possible, tiles, count) for count in decimals]
    if served := served_decimals(entries, limits.DECIMALS):
        fits.append(_unrounded_fit(possible, tiles, served))
    return max(fits, key=lambda fit: fit.explained)


def _unrounded_fit(entries: Sequence[WrittenCell], tiles: int, served: int) -> Fit:
    """With no rounding to hide it, each cell names its own RTP."""
    votes: Counter[Fraction] = Counter()
    for mines, picks, multiplier, _ in entries:
        chance = board.chance(tiles, mines, picks)
        rtp = Fraction(round(multiplier * chance * STEPS), STEPS)
        if 0 < rtp <= 1 and agrees(multiplier, rtp / chance, served):
            votes[rtp] += 1
    rtp, explained = votes.most_common(1)[0] if votes else (Fraction(1), 0)
    rules = Rules(rtp, tiles, range(1, tiles), Rounding.HALF_UP, limits.DECIMALS)
    return Fit(rules, explained, {}, is_rounded=False)


def _rounded_fit(entries: Sequence[WrittenCell], tiles: int, decimals: int) -> Fit:
    readings = [Reading(*entry[:3]) for entry in entries if places(entry.multiplier) <= decimals]
    counts = {rule: list(_explained(readings, tiles, decimals, rule)) for rule in Rounding}
    most = max(max(each[1:-1]) for each in counts.values())
    best = {
        rule: steps
        for rule, each in counts.items()
        if (steps := [step for step in range(1, STEPS + 1) if each[step] == most])
    }
    rule, steps = next(iter(best.items()))
    roundest = next(found for n in ROUND_STEPS if (found := [s for s in steps if s % n == 0]))
    rtp = Fraction(roundest[len(roundest) // 2], STEPS)
    equals = {r: (Fraction(s[0], STEPS), Fraction(s[-1], STEPS)) for r, s in best.items()}
    return Fit(Rules(rtp, tiles, range(1, tiles), rule, decimals), most, equals)


def _explained(
    readings: Sequence[Reading], tiles: int, decimals: int, rule: Rounding
) -> Iterator[int]:
    """How many readings each step of RTP explains."""
    changes = [0] * (STEPS + 2)
    for reading in readings:
        span = inference.interval(reading, tiles, decimals, rule)
        low = span.low * STEPS
        first = max(0, ceil(low) if span.has_low else floor(low) + 1)
        last = min(STEPS, floor(span.high * STEPS))  # at the very top, the cell is a cent low
        if first <= last:
            changes[first] += 1
            changes[last + 1] -= 1
    return accumulate(changes)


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
