"""Exact arithmetic and comparison of an expression's values."""

import operator
from collections.abc import Callable
from datetime import date
from fractions import Fraction
from typing import Any

from generator import limits
from generator.expressions.values import Subject, as_list, as_number
from generator.model.figure import Figure
from generator.model.words import Money, Own, Words
from generator.problems import InputError

ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
}


class UnpublishedError(InputError):
    """A comparison has a side that would follow from an unpublished RTP."""


def arithmetic(sign: str, left: object, right: object) -> Figure:
    left, right = as_number(left), as_number(right)
    if not isinstance(left, Figure) or not isinstance(right, Figure):
        raise InputError(f"{sign} works on numbers only", "Put text outside the expression.")
    if left.value is None or right.value is None:
        return Figure(None)
    if sign == "/" and not right.value:
        raise InputError("the expression divides by zero", "Guard it with an inline if.")
    result = ARITHMETIC[sign](left.value, right.value)
    if max(part.bit_length() for part in result.as_integer_ratio()) > limits.RESULT_BITS:
        raise InputError("the result is over the limit on size", "Use smaller numbers.")
    return Figure(result)


def compare(name: str, left: object, right: object) -> bool:
    if name in ("in", "notin"):
        return any(compare("eq", left, each) for each in as_list(right)) == (name == "in")
    if isinstance(left, Figure) or isinstance(right, Figure):
        left, right = as_number(left), as_number(right)
    sides = _comparable(left), _comparable(right)
    if type(sides[0]) is not type(sides[1]):
        cause = "the two sides of a comparison are of different kinds"
        raise InputError(cause, "Compare a number with a number (0.97), or text with text.")
    return COMPARISONS[name](*sides)


def _comparable(value: object) -> object:
    """A word is compared in English, so that a condition means the same in every language."""
    match value:
        case Figure(value=None):
            cause = "a figure that is not published cannot be compared"
            raise UnpublishedError(cause, "Test operator.published first.")
        case Figure():
            return value.value
        case Money():
            return _comparable(value.figure)
        case Subject(game=game) if game:
            return game.id
        case Words():
            return value.message
        case Own():
            return value.text
        case bool():
            return value
        case str() | date():
            return str(value)
    as_number(value)  # names a param that is not set
    raise InputError("only figures, text and operators can be compared", "Choose a field.")
