from fractions import Fraction
from itertools import product
from math import prod
from statistics import pstdev

import pytest

from generator.odds import games, inference, sessions
from generator.odds.inference import Reading
from generator.odds.rounding import Rounding
from tests import oracle


@pytest.mark.parametrize(("chance", "paid"), [("2/5", "2"), ("1/25", "99/4"), ("24/25", "99/100")])
def test_a_session_agrees_with_listing_every_sequence(chance, paid):
    chance, paid, rounds = Fraction(chance), Fraction(paid), 8
    weights = {
        "".join(run): prod(chance if each == "W" else 1 - chance for each in run)
        for run in product("WL", repeat=rounds)
    }
    found = sessions.session(chance, paid, rounds)
    assert found.ahead == sum(p for run, p in weights.items() if run.count("W") * paid > rounds)
    assert found.level == sum(p for run, p in weights.items() if run.count("W") * paid == rounds)
    for length in (1, 3, 8, 9):
        expected = sum(p for run, p in weights.items() if "L" * length in run)
        assert sessions.losing_run(chance, rounds, length) == expected
    for wins, share in zip(found.middle(), (Fraction(1, 20), Fraction(19, 20)), strict=True):
        below = sum(p for run, p in weights.items() if run.count("W") < wins)
        assert below < share <= sum(p for run, p in weights.items() if run.count("W") <= wins)


def test_a_bet_of_nothing_always_ends_level():
    found = sessions.session(Fraction(2, 5), None, 8)
    assert (found.ahead, found.level, found.behind, found.break_even) == (0, 1, 0, 0)


def test_a_win_that_pays_nothing_always_ends_behind():
    found = sessions.session(Fraction(24, 25), Fraction(0), 8)
    assert (found.ahead, found.level, found.behind) == (0, 0, 1)


def test_plinko_agrees_with_following_every_path():
    outwards = [Fraction(each) for each in ["0.5", "1", "1.1", "2.1", "5.6"]]
    paid = [outwards[abs(sum(path) - 4)] for path in product((0, 1), repeat=8)]
    outcomes = games.plinko(8, outwards)
    assert games.mean(outcomes) == Fraction(1267, 1280) == sum(paid) / 256
    assert float(games.deviation(outcomes, 4)) == round(pstdev(paid), 4)


@pytest.mark.parametrize("rule", Rounding)
def test_an_interval_holds_just_the_rtps_that_show_the_reading(rule):
    for shown in (Fraction("2.30"), Fraction("2.31")):
        span = inference.interval(Reading(3, 6, shown), 25, 2, rule)
        tiny = Fraction(1, 10**12)
        rtps = (
            span.low - tiny,
            span.low,
            span.low + tiny,
            span.high - tiny,
            span.high,
            span.high + tiny,
        )
        shows = [oracle.multiplier(3, 6, rtp, rule) == shown for rtp in rtps]
        assert shows == [False, span.has_low, True, True, span.has_high, False]


def test_the_most_telling_cell_splits_the_interval_best():
    span = inference.interval(Reading(3, 6, Fraction("2.30")), 25, 2, Rounding.DOWN)
    rtps = [span.low + (span.high - span.low) * Fraction(n, 300) for n in range(300)]

    def worst(cell):
        shown = [oracle.multiplier(*cell, rtp, "down") for rtp in rtps]
        return max(map(shown.count, set(shown)))

    likely = [cell for cell in oracle.cells() if oracle.chance(*cell) >= Fraction(1, 10)]
    best = inference.most_telling({Rounding.DOWN: span}, 25, 2)
    assert best in likely
    assert worst(best) <= min(map(worst, likely)) + 1
