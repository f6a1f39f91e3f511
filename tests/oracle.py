"""Expected figures by another method: a product of fractions, and the decimal module."""

from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import prod

WIDE = Context(prec=120)
RULES = {"half-up": ROUND_HALF_UP, "down": ROUND_DOWN, "half-even": ROUND_HALF_EVEN}
# RTP, rounding, mines and whether the shown multiplier is paid.
OPERATORS = {
    "stake": ("0.99", "half-up", range(1, 25), False),
    "shuffle": ("0.99", "half-up", range(1, 25), False),
    "spribe": ("0.97", "down", range(1, 21), True),
    "turbo-games": ("0.95", "half-up", range(2, 25), True),
    "housebets": ("0.99", "half-up", range(1, 25), False),
    "liqd": ("0.99", "down", range(1, 25), False),
    "fair": ("1", "half-up", range(1, 25), False),
}


def cells(most=24, tiles=25):
    return [(m, k) for m in range(1, most + 1) for k in range(1, tiles - m + 1)]


def chance(mines, picks, tiles=25):
    return prod((Fraction(tiles - mines - i, tiles - i) for i in range(picks)), start=Fraction(1))


def cut(value, places=2, rule="half-up"):
    exact = WIDE.divide(Decimal(value.numerator), Decimal(value.denominator))
    return exact.quantize(Decimal(1).scaleb(-places), RULES[rule], WIDE)


def multiplier(mines, picks, rtp="0.99", rule="half-up", tiles=25):
    return cut(Fraction(rtp) / chance(mines, picks, tiles), 2, rule)
