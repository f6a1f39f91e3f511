"""The things whose fields an expression may read. Reading one notes the rules behind it."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from generator import formatting, limits
from generator.model.operator import Operator
from generator.odds import board
from generator.odds.rules import Cell, Rules
from generator.problems import InputError, nearest, quoted
from generator.render.expressions.figures import Figure, count
from generator.render.scope import BOARD, PAID, SHOWN, Scope


class Subject(NamedTuple):
    """Only what `fields` lists can be reached: there is no way through to Python's objects."""

    what: str
    fields: Collection[str]
    read: Callable[[str], object]
    text: str | None = None  # how it prints, if it does
    operator: Operator | None = None

    def field(self, name: str) -> object:
        if name not in self.fields:
            raise InputError(f"{self.what} has no {quoted(name)}", nearest(name, self.fields))
        return self.read(name)


def constants(what: str, values: Mapping[str, object], text: str | None = None) -> Subject:
    return Subject(what, values, values.get, text)


def of_figure(figure: Figure) -> Subject:
    fields: dict[str, object] = {"places": figure.places}
    if figure.kind == "rate":
        fields["percent"] = Figure(figure.value and figure.value * 100)
    return constants("a figure", fields)


def _maximum(rules: Rules) -> Figure:
    price = rules.highest().price
    return Figure(price and price.shown, "multiplier", rules.decimals)


# An operator's fields: the rules that each reads, and its value.
RULE_FIELDS: dict[str, tuple[tuple[str, ...], Callable[[Rules], object]]] = {
    "rtp": (("rtp",), lambda rules: Figure(rules.rtp, "rate")),
    "edge": (("rtp",), lambda rules: Figure(rules.edge, "rate")),
    "published": (("rtp",), lambda rules: rules.rtp is not None),
    "rounding": (("rounding",), lambda rules: rules.rounding.replace("-", " ")),
    "pays": (("pays",), lambda rules: rules.pays),
    "tiles": (("tiles",), lambda rules: count(rules.tiles)),
    "mines": (("mines",), lambda rules: formatting.span(rules.mines)),
    "maximum": ((*SHOWN, "mines"), _maximum),
}


def of_operator(page: Scope, operator: Operator) -> Subject:
    def read(name: str) -> object:
        if name not in RULE_FIELDS:
            return operator.id if name == "id" else operator.name
        rules, value = RULE_FIELDS[name]
        return value(page.read(operator, rules))

    return Subject("an operator", ("id", "name", *RULE_FIELDS), read, operator.name, operator)


def of_cell(page: Scope, mines: int, picks: int, operator: Operator) -> Subject:
    rules = operator.rules

    def cell(reading: tuple[str, ...] = BOARD) -> Cell:
        return page.cell(operator, mines, picks, reading)

    def priced(reading: tuple[str, ...], part: str) -> Fraction | None:
        value: Fraction | None = getattr(cell(reading).price, part, None)
        return value

    def payout(bet: Figure) -> Figure:
        places = bet_places(bet)
        price = cell(PAID).price
        paid = price and bet.value and rules.payout(price, bet.value, places)
        return Figure(paid, decimals=places)

    def next_tile() -> Figure:
        return Figure(board.next_tile(rules.tiles, mines, cell().picks), "chance")

    fields: dict[str, Callable[[], object]] = {
        "mines": lambda: count(mines),
        "picks": lambda: count(picks),
        "offered": lambda: page.read(operator, ("tiles", "mines")).offers(mines, picks),
        "chance": lambda: Figure(cell().chance, "chance"),
        "one_in": lambda: Figure(1 / cell().chance, "one-in"),
        "against": lambda: Figure(1 / cell().chance - 1, "one-in"),
        "fair": lambda: Figure(1 / cell().chance, "multiplier", 2),
        "next_tile": next_tile,
        "multiplier": lambda: Figure(priced(SHOWN, "shown"), "multiplier", rules.decimals),
        "unrounded": lambda: Figure(priced(("tiles", "rtp", "cap"), "unrounded"), "multiplier"),
        "real_return": lambda: Figure(cell(PAID).real_return, "chance"),
        "payout": lambda: payout,
    }
    return Subject("a cell", fields, lambda name: fields[name]())


def bet_places(bet: Figure) -> int:
    """A bet's own decimals, and two at least."""
    value = bet.value or Fraction(0)
    places = max(2, bet.decimals or 0)
    while places <= limits.DECIMALS and 10**places % value.denominator:
        places += 1
    if bet.value is None or value < 0 or places > limits.DECIMALS:
        remedy = f"Give one of 0 or more, with up to {limits.DECIMALS} decimals."
        raise InputError(f"{bet} is not a bet", remedy)
    return places
