from fractions import Fraction

import pytest

from generator.languages.language import ENGLISH
from generator.model import figure
from generator.model.figure import Figure, Kind


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [
        ("chance", "57/115", "49.57%"),
        ("chance", "1/115", "0.8696%"),
        ("chance", "1/5200300", "0.000019%"),
        ("chance", "1/100", "1.00%"),
        ("chance", "0.00999996", "1.0000%"),
        ("chance", "0.0000999", "0.010%"),
        ("chance", "0.03125", "3.13%"),
        ("chance", "0", "0%"),
        ("chance", "1", "100%"),
        ("chance", "0.99999", "over 99.99%"),
        ("session_chance", "1e-9", "under 0.000001%"),
        ("one_in", "115/57", "2.02"),
        ("one_in", "9.996", "10.0"),
        ("one_in", "99.96", "100"),
        ("one_in", "2300", "2,300"),
        ("multiplier", "5148297", "5,148,297×"),
        ("equals", "57/115", "≈ 0.49565217"),
        ("equals", "2300", "= 2,300"),
        ("rate", "0.965", "96.5%"),
    ],
)
def test_figures_print_by_their_rule(kind, value, expected):
    assert ENGLISH.text(Figure(Fraction(value), Kind[kind.upper()])) == expected


def test_a_small_expected_loss_never_reads_as_nothing():
    assert ENGLISH.text(figure.amount(Fraction("0.001"), 2)) == "0.0010"
    assert ENGLISH.text(figure.gain(Fraction("-1.005"), 2)) == "−1.01"
