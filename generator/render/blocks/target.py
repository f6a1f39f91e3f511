"""From a target multiplier to the boards that reach it."""

from fractions import Fraction

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.odds import targets
from generator.odds.rules import Cell, Rules
from generator.problems import InputError
from generator.render.blocks import entries
from generator.render.blocks.entries import Entry
from generator.render.blocks.tool import View, label, tool
from generator.render.scope import Scope

USUAL_TARGET = Fraction(2)
USUAL_LEAST_CHANCE = "50"


def checked(target: Fraction) -> Fraction:
    if target <= 1:
        raise InputError("a target of 1× or less is reached with no pick", "Give a higher one.")
    return target


def target(
    page: Scope, target: Fraction = USUAL_TARGET, operator: Operator | None = None
) -> Markup:
    operator, chosen = page.choose(operator)
    cells = targets.reaching(operator.rules, checked(target))
    view: View = {"goal": formatting.precise_times(target), "found": bool(cells)}
    for best in cells[:1]:
        view |= {
            "best-mines": best.mines,
            "best-picks": best.picks,
            "best-chance": formatting.chance(best.chance),
            "best-multiplier": entries.multiplier(operator.rules, best).text,
            "short": bool(best.price and best.price.paid < target),
            "really": best.price and formatting.precise_times(best.price.paid),
        }
    view |= entries.marks(cells)
    inputs = {"aim": "multiplier", "target": formatting.plain(target), "least": USUAL_LEAST_CHANCE}
    return tool(page, "target", operator, chosen, view, inputs, rows=_rows(operator.rules, cells))


def first_past(
    page: Scope, target: Fraction = USUAL_TARGET, operator: Operator | None = None
) -> Markup:
    """The same table with no inputs, in order of mines."""
    operator = operator or page.operator
    cells = targets.reaching(page.read(operator), checked(target))
    chances = [formatting.chance(cell.chance) for cell in cells]
    by_mines = sorted(cells)
    return page.render(
        "first_past",
        v={"operator": label(operator)} | entries.marks(cells),
        goal=formatting.precise_times(target),
        chances=chances,
        cells=cells,
        rows=_rows(operator.rules, by_mines),
    )


def _rows(rules: Rules, cells: list[Cell]) -> list[tuple[Entry, ...]]:
    columns = (
        [entries.heading(cell.mines) for cell in cells],
        [Entry(str(cell.picks)) for cell in cells],
        entries.aligned(formatting.chance(cell.chance) for cell in cells),
        [entries.multiplier(rules, cell) for cell in cells],
        entries.aligned(formatting.chance(cell.real_return or Fraction(0)) for cell in cells),
    )
    return list(zip(*columns, strict=True))
