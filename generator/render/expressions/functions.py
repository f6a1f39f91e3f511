"""The names and functions of an expression, and the checking of their arguments."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from inspect import Parameter, signature
from typing import Any

from markupsafe import Markup

from generator.model.operator import Operator
from generator.problems import InputError, nearest, quoted
from generator.render import blocks
from generator.render.expressions import subjects
from generator.render.expressions.figures import Figure, count, typed_number
from generator.render.expressions.subjects import Subject
from generator.render.scope import SHOWN, Scope, at_rtp

WHOLE = ("mines", "picks", "places", "rounds")


class Link(Markup):
    """Markup that may stand within a sentence, as a block may not."""

    __slots__ = ()


def odds(page: Scope, mines: int, picks: int, operator: Operator | None = None) -> Subject:
    return subjects.of_cell(page, mines, picks, operator or page.operator)


def highest(page: Scope, picks: int | None = None, operator: Operator | None = None) -> Subject:
    operator = operator or page.operator
    rules = page.read(operator, (*SHOWN, "mines"))
    page.cell(operator, rules.mines[0], 1 if picks is None else picks or -1)
    cell = rules.highest(picks)
    return odds(page, cell.mines, cell.picks, operator)


def percent(_page: Scope, figure: Figure) -> Figure:
    if figure.value is not None and figure.value < 0:
        raise InputError(f"{figure} is below zero", "Subtract the other way round.")
    return Figure(figure.value, "chance")


def link(page: Scope, address: str, text: str) -> Link:
    return Link(page.site.templates.macro("link")(address, text, page.site.has(address)))


def as_typed(_page: Scope, text: str) -> str:
    return text


FUNCTIONS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (odds, highest, percent, link, as_typed)
}
NAMES = ("operator", "operators", "mines", "rtp", "site", "sponsor")


def look_up(page: Scope, name: str) -> object:
    plan, content = page.plan, page.site.content
    match name:
        case "operator":
            return subjects.of_operator(page, plan.operator)
        case "mines" if plan.mines is not None:
            return count(plan.mines)
        case "rtp" if plan.rtp is not None:
            return Figure(plan.rtp, "rate")
        case "mines" | "rtp":
            remedy = f"Add “each: [{name}]” to the front matter."
            raise InputError(f"{quoted(name)} belongs to a family of pages", remedy)
        case "operators":
            known = content.operators
            return Subject("operators", known, lambda key: subjects.of_operator(page, known[key]))
        case "site":
            settings = content.settings
            values = {"title": settings.title, "minimum_age": count(settings.minimum_age)}
            return subjects.constants("the site", values, settings.title)
        case "sponsor":
            return _sponsor(page)
    if function := FUNCTIONS.get(name) or blocks.find(name):
        return partial(function, page)
    names = (*NAMES, *FUNCTIONS, *blocks.MODULES)
    raise InputError(f"the name {quoted(name)} is not known", nearest(name, names))


def _sponsor(page: Scope) -> Subject | str:
    for each in page.site.content.settings.sponsor:
        values = {"name": each.name, "url": each.url, "relationship": each.relationship}
        return subjects.constants("the sponsor", values, each.name)
    return ""


def call(page: Scope, function: object, given: list[object], named: dict[str, object]) -> object:
    """An argument is checked and converted by its parameter's name."""
    if not callable(function):
        raise InputError("brackets follow something that is not a function", "Remove them.")
    plain: Any = getattr(function, "func", function)
    names, required = _parameters(plain)
    usage = f"Write {plain.__name__}({', '.join(names)})."
    named = {"operator" if key == "rtp" else key: value for key, value in named.items()}
    arguments = dict(zip(names, given, strict=False))
    unknown = [key for key in named if key not in names or key in arguments]
    arguments |= named
    if len(given) > len(names) or unknown or not set(required) <= set(arguments):
        raise InputError(f"these are not the arguments of {plain.__name__}", usage)
    return function(**{key: _convert(page, key, value) for key, value in arguments.items()})


@lru_cache(maxsize=128)
def _parameters(function: Callable[..., object]) -> tuple[list[str], list[str]]:
    """All that an expression can give, and those that it must."""
    found = [p for p in signature(function).parameters.values() if p.annotation is not Scope]
    return [p.name for p in found], [p.name for p in found if p.default is Parameter.empty]


def _convert(page: Scope, name: str, value: object) -> object:
    if name == "operator":
        return _operator(page, value)
    if name in ("address", "text"):
        if isinstance(value, str) and not isinstance(value, Markup):
            return value
        raise InputError(f"the {name} must be text", "Put it in quotes.")
    if name == "bet" and isinstance(value, str):
        return typed_number(value)
    if not isinstance(value, Figure):
        raise InputError(f"{name} must be a number", "Write it without quotes.")
    if name not in (*WHOLE, "target"):
        return value
    if value.value is None or (name in WHOLE and value.value.denominator != 1):
        raise InputError(f"{name} cannot be {value}", "Give a whole number.")
    return int(value.value) if name in WHOLE else value.value


def _operator(page: Scope, value: object) -> Operator:
    operators = page.site.content.operators
    match value:
        case Subject(operator=Operator() as operator):
            return operator
        case Figure(value=Fraction() as rtp) if 0 < rtp <= 1:
            return at_rtp(rtp)
        case str() if value in operators:
            return operators[value]
        case str():
            raise InputError(f"there is no operator {quoted(value)}", nearest(value, operators))
    raise InputError("that is not an operator", 'Give one like operators["spribe"], or 0.97.')
