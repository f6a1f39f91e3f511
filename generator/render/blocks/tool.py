"""What every interactive block hands to its script, and the figures that all of them name."""

from fractions import Fraction
from functools import lru_cache
from math import isqrt

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.model.settings import Settings
from generator.odds.rules import Cell
from generator.render.scope import Scope

View = dict[str, object]
BET = Fraction(10)
BET_PLACES = 2


def label(operator: Operator) -> str:
    """What follows "at" in a sentence."""
    rtp = operator.rules.rtp
    return f"{formatting.rate(rtp)} RTP" if rtp and operator.is_reference else operator.name


def block_id(page: Scope) -> str:
    """With a double hyphen, which no heading's anchor has."""
    return f"tool--{page.blocks}"


def naming(operator: Operator, cell: Cell) -> View:
    rules, price = operator.rules, cell.price
    return {
        "operator": label(operator),
        "rtp": rules.rtp and formatting.rate(rules.rtp),
        "priced": price is not None,
        "tiles": rules.tiles,
        "mines": cell.mines,
        "picks": cell.picks,
        "chance": formatting.chance(cell.chance),
        "multiplier": price and formatting.times(price.shown, rules.decimals),
    }


def tool(
    page: Scope,
    name: str,
    operator: Operator,
    cell: Cell,
    view: View,
    inputs: dict[str, str] | None = None,
    **more: object,
) -> Markup:
    """The selector offers every operator, but only the one that is shown counts as read."""
    content, rules = page.site.content, operator.rules
    page.scripts.add(name)
    listed = operator.listed and content.operators[operator.id] is operator
    preset = {
        "operator": operator.id if listed else "",
        "rtp": formatting.plain((rules.rtp or Fraction(1)) * 100),
        "rounding": rules.rounding.value,
        "tiles": str(rules.tiles),
        "mines": str(cell.mines),
        "picks": str(cell.picks),
        "bet": str(BET),
    }
    shared = {
        "least-mines": rules.mines[0],
        "most-mines": rules.mines[-1],
        "most-picks": rules.tiles - cell.mines,
        "bet": formatting.fixed(BET, BET_PLACES),
        "custom": not listed,
        "columns": isqrt(rules.tiles - 1) + 1,
        "excluded": ", ".join(content.settings.excluded(operator.excludes)),
    }
    return page.render(
        name,
        id=block_id(page),
        v=naming(operator, cell) | shared | view,
        preset=preset | (inputs or {}),
        operators=[_for_script(each, content.settings) for each in content.operators.values()],
        **more,
    )


def _for_script(operator: Operator, settings: Settings) -> View:
    return _rules(operator) | {"excluded": ", ".join(settings.excluded(operator.excludes))}


@lru_cache(maxsize=1024)
def _rules(operator: Operator) -> View:
    rules = operator.rules
    return {
        "id": operator.id,
        "choice": (operator.id, operator.name),
        "label": label(operator),
        "rtp": formatting.plain(rules.rtp * 100) if rules.rtp else "",
        "tiles": rules.tiles,
        "least": rules.mines[0],
        "most": rules.mines[-1],
        "rounding": rules.rounding.value,
        "decimals": rules.decimals,
        "pays": rules.pays,
        "cap": formatting.plain(rules.cap) if rules.cap else "",
        "table": {f"{m},{k}": formatting.plain(x) for (m, k), x in rules.table.items()},
    }
