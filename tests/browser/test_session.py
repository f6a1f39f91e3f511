from fractions import Fraction

import pytest

from generator.languages.language import ENGLISH
from generator.model.figure import gain, session_chance
from generator.odds import sessions
from tests import oracle
from tests.browser.reader import enter, figure, seen


def chance_text(value):
    return ENGLISH.text(session_chance(value))


@pytest.mark.parametrize(
    ("operator", "mines", "picks", "rounds", "run"),
    [
        *(("spribe", 3, 6, rounds, 12) for rounds in (1, 2, 23, 1000, 10_000)),
        *(("fair", 5, 1, rounds, 2) for rounds in (1, 5, 10_000)),
        ("fair", 20, 1, 5, 5),
        ("fair", 10, 2, 3, 3),
        ("stake", 24, 1, 10_000, 200),
        ("stake", 1, 1, 10_000, 9),
        ("stake", 12, 13, 400, 400),
        ("stake", 3, 0, 50, 1),
        ("turbo-games", 2, 1, 700, 701),
    ],
)
def test_a_session_is_right_to_the_shown_digit(visit, operator, mines, picks, rounds, run):
    rtp, rule, _, pays_shown = oracle.OPERATORS[operator]
    chance = oracle.chance(mines, picks)
    paid = (
        Fraction(oracle.multiplier(mines, picks, rtp, rule))
        if pays_shown
        else Fraction(rtp) / chance
    )
    paid = paid if picks else Fraction(1)
    exact = sessions.session(chance, paid, rounds)
    page = visit(f"/session/#operator={operator}&mines={mines}&picks={picks}")
    enter(page, rounds=rounds, run=run)
    for name in ("ahead", "level", "behind"):
        assert figure(page, name) == chance_text(getattr(exact, name))
    low, high = (ENGLISH.text(gain(10 * (wins * paid - rounds), 2)) for wins in exact.middle())
    streak = chance_text(sessions.losing_run(chance, rounds, run))
    assert f"between {low} and {high}." in seen(page)
    assert f"in a row is {streak}." in seen(page)
