"""From a target multiplier to the boards that reach it."""

from fractions import Fraction

from generator import formatting
from generator.blocks import cells
from generator.blocks.cells import Rows
from generator.blocks.scope import Scope
from generator.blocks.tool import tool
from generator.blocks.view import Block, View
from generator.facts.game import WatchedGame
from generator.model import figure
from generator.model.figure import Figure
from generator.model.rule_values import TABLE
from generator.model.words import Printable
from generator.odds import targets
from generator.odds.rules import Cell, Rules
from generator.problems import InputError

USUAL_TARGET = Fraction(2)
USUAL_LEAST_CHANCE = "50"


class Best(View):
    goal: Figure
    found: bool = False
    best_mines: int | None = None
    best_picks: int | None = None
    best_chance: Figure | None = None
    best_multiplier: Figure | None = None
    short: bool = False  # the target is shown, and a little less is paid
    really: Figure | None = None
    by_chance: bool = False


def checked(target: Fraction) -> Fraction:
    if target <= 1:
        raise InputError("a target of 1× or less is reached with no pick", "Give a higher one.")
    return target


def target(
    scope: Scope, target: Fraction = USUAL_TARGET, operator: WatchedGame | None = None
) -> Block:
    choice = scope.choose(operator)
    boards = targets.reaching(choice.rules, checked(target))
    view = Best(goal=figure.multiplier(target))
    if boards and (price := boards[0].price):
        view = Best(
            goal=view.goal,
            found=True,
            best_mines=boards[0].mines,
            best_picks=boards[0].picks,
            best_chance=figure.chance(boards[0].chance),
            best_multiplier=cells.shown(choice.rules, boards[0]),
            short=price.paid < target,
            really=figure.multiplier(price.paid),
        )
    inputs = {"aim": "multiplier", "target": formatting.plain(target), "least": USUAL_LEAST_CHANCE}
    rows = _rows(choice.rules, boards)
    return tool(scope, "target", choice, view, cells.marks(boards), inputs=inputs, rows=rows)


class FirstPast(View):
    operator: Printable


def first_past(
    scope: Scope, target: Fraction = USUAL_TARGET, operator: WatchedGame | None = None
) -> Block:
    """The same table with no inputs, in order of mines."""
    game = operator or scope.game
    rules = game.read(TABLE)
    boards = targets.reaching(rules, checked(target))
    parts = {
        "goal": figure.multiplier(target),
        "chances": [figure.chance(cell.chance) for cell in boards],
        "cells": boards,
        "rows": _rows(rules, sorted(boards)),
    }
    return Block("first_past", (FirstPast(operator=game.label), cells.marks(boards)), parts)


def _rows(rules: Rules, boards: list[Cell]) -> Rows:
    return Rows(
        cells.headings(cell.mines for cell in boards),
        cells.plain(cell.picks for cell in boards),
        cells.aligned(figure.chance(cell.chance) for cell in boards),
        cells.multipliers(rules, boards),
        cells.aligned(figure.chance(cell.real_return) for cell in boards),
    )
