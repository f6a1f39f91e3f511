"""Evaluating an allowed tree, in exact arithmetic."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from jinja2 import nodes
from markupsafe import Markup

from generator import limits
from generator.problems import InputError, quoted
from generator.render.expressions import functions, subjects
from generator.render.expressions.figures import Figure
from generator.render.expressions.subjects import Subject
from generator.render.expressions.syntax import parse
from generator.render.scope import Scope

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


def evaluate(source: str, page: Scope) -> object:
    return _value(parse(source), page)


def printed(value: object, source: str) -> str:
    """The text of a value; a block or a link stays `Markup`."""
    match value:
        case str():
            return value
        case bool():
            return "yes" if value else "no"
        case Figure():
            return str(value)
        case Subject(text=str() as text):
            return text
        case Subject():
            remedy = f"Choose one of its fields: {', '.join(list(value.fields)[:15])}."
            raise InputError(f"{quoted(source)} is {value.what}, which does not print", remedy)
    raise InputError(f"{quoted(source)} is a function", "Give it brackets and arguments.")


def _value(node: nodes.Node | None, page: Scope) -> object:
    match node:
        case nodes.Const():
            return node.value
        case nodes.Name():
            return functions.look_up(page, node.name)
        case nodes.Getattr():
            return _field(_value(node.node, page), node.attr)
        case nodes.Getitem():
            return _field(_value(node.node, page), printed(_value(node.arg, page), "[…]"))
        case nodes.Call():
            given = [_value(each, page) for each in node.args]
            named = {each.key: _value(each.value, page) for each in node.kwargs}
            return functions.call(page, _value(node.node, page), given, named)
        case nodes.CondExpr():
            return _value(node.expr1 if _value(node.test, page) else node.expr2, page)
        case nodes.And():
            return _value(node.left, page) and _value(node.right, page)
        case nodes.Or():
            return _value(node.left, page) or _value(node.right, page)
        case nodes.Not():
            return not _value(node.node, page)
        case nodes.Neg():
            return _arithmetic("-", Figure(Fraction(0)), _value(node.node, page))
        case nodes.BinExpr():
            return _arithmetic(node.operator, _value(node.left, page), _value(node.right, page))
        case nodes.Compare():
            sides = [_value(each, page) for each in (node.expr, *(op.expr for op in node.ops))]
            return all(_compare(op.op, *sides[at : at + 2]) for at, op in enumerate(node.ops))
    return ""  # an inline if with no else


def _field(owner: object, name: str) -> object:
    subject = subjects.of_figure(owner) if isinstance(owner, Figure) else owner
    if not isinstance(subject, Subject):
        raise InputError(f"there is no {quoted(name)} to read here", "Remove it.")
    return subject.field(name)


def _arithmetic(sign: str, left: object, right: object) -> Figure:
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


def _compare(name: str, left: object, right: object) -> bool:
    sides = [_comparable(each) for each in (left, right)]
    if type(sides[0]) is not type(sides[1]):
        cause = "the two sides of a comparison are of different kinds"
        raise InputError(cause, "Compare a number with a number (0.97), or text with text.")
    return COMPARISONS[name](*sides)


def _comparable(value: object) -> object:
    match value:
        case Figure(value=None):
            cause = "a figure that is not published cannot be compared"
            raise InputError(cause, "Test operator.published first.")
        case Figure():
            return value.value
        case Subject(operator=found) if found:
            return found.id
        case str() | bool() if not isinstance(value, Markup):
            return value
    raise InputError("only figures, text and operators can be compared", "Choose a field.")
