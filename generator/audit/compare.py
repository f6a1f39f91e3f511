"""Where a table differs from a set of rules, and which rules explain it best."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, product
from math import ceil, floor
from typing import NamedTuple

from generator import limits
from generator.odds import board, inference
from generator.odds.inference import Reading
from generator.odds.rounding import Rounding
from generator.odds.rules import Rules
from generator.reading.numbers import places
from generator.reading.tables import Entry

STEPS = 10_000  # of 0.01%
ROUND_STEPS = (100, 50, 10, 5, 1)


class Difference(NamedTuple):
    entry: Entry
    expected: Fraction | None  # None: there is no such cell
    kind: str  # "cent-low" or "error"


class Fit(NamedTuple):
    rules: Rules
    explained: int
    equals: dict[Rounding, tuple[Fraction, Fraction]]  # the RTPs that explain as many cells


def differences(entries: Sequence[Entry], rules: Rules) -> list[Difference]:
    found = []
    for entry in sorted(entries):
        agreement = inference.agreement(rules, Reading(*entry[:3]))
        if agreement != "exact":
            price = rules.cell(*entry[:2]).price if rules.offers(*entry[:2]) else None
            kind = "cent-low" if agreement == "cent-low" else "error"
            found.append(Difference(entry, price and price.shown, kind))
    return found


def infer(entries: Sequence[Entry], tiles: int | None) -> Fit:
    """Among equals: the usual board and decimals, half up, then the roundest RTP."""
    largest = max(entry.mines + entry.picks for entry in entries)
    own_size = min(max(largest, board.MIN_TILES), board.MAX_TILES)
    sizes = [tiles] if tiles else dict.fromkeys((board.USUAL_TILES, own_size))
    seen = Counter(min(places(entry.multiplier), limits.DECIMALS) for entry in entries)
    decimals = dict.fromkeys((2, seen.most_common(1)[0][0], max(seen)))
    fits = (_fit(entries, size, count) for size, count in product(sizes, decimals))
    return max(fits, key=lambda fit: fit.explained)


def _fit(entries: Sequence[Entry], tiles: int, decimals: int) -> Fit:
    readings = [
        Reading(*entry[:3])
        for entry in entries
        if entry.mines and 0 < entry.picks <= tiles - entry.mines
        if places(entry.multiplier) <= decimals
    ]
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
