"""The three ways in which a game cuts a figure to its decimals."""

from enum import StrEnum
from fractions import Fraction


class Rounding(StrEnum):
    """In order of preference, where the evidence fits several."""

    HALF_UP = "half-up"
    DOWN = "down"
    HALF_EVEN = "half-even"


def divide(numerator: int, denominator: int, rule: Rounding = Rounding.HALF_UP) -> int:
    """The whole number that `rule` makes of a quotient that is not negative."""
    whole, rest = divmod(numerator, denominator)
    if rule is Rounding.DOWN or 2 * rest < denominator:
        return whole
    if 2 * rest == denominator and rule is Rounding.HALF_EVEN:
        return whole + whole % 2
    return whole + 1


def rounded(value: Fraction, places: int, rule: Rounding = Rounding.HALF_UP) -> Fraction:
    scale = 10**places
    return Fraction(divide(value.numerator * scale, value.denominator, rule), scale)


def on_edge(value: Fraction, places: int, rule: Rounding) -> bool:
    """Whether the least bit less would round lower, as it can in a game's floating point."""
    halves, rest = divmod(2 * value.numerator * 10**places, value.denominator)
    if rest:
        return False
    if rule is Rounding.DOWN:
        return not halves % 2
    return halves % 2 == 1 and (rule is Rounding.HALF_UP or halves % 4 == 3)
