"""Blocks that compare operators, and that show where each rule comes from."""

from itertools import groupby

from markupsafe import Markup

from generator import formatting
from generator.model.operator import RULE_NAMES, Operator
from generator.odds.rules import Rules
from generator.render.blocks import entries
from generator.render.blocks.tool import View
from generator.render.scope import BOARD, Scope

OPTIONAL_RULES = ("cap", "table", "excludes")
UNKNOWN_WITHOUT_RTP = ("rounding", "decimals", "pays")


def comparison(page: Scope) -> Markup:
    """One table for each size of board."""
    operators = sorted(page.site.content.operators.values(), key=lambda each: each.rules.tiles)
    sizes = [
        (tiles, [_compared(page, each) for each in group])
        for tiles, group in groupby(operators, key=lambda each: each.rules.tiles)
    ]
    sizes.sort(key=lambda size: size[0] != page.operator.rules.tiles)
    return page.render("comparison", sizes=sizes)


def _compared(page: Scope, operator: Operator) -> View:
    game = page.read(operator, RULE_NAMES)
    price = game.highest().price
    claimed = next((claim.multiplier for claim in operator.claims if not claim.cell), None)
    return {
        "operator": operator,
        "rtp": game.rtp and formatting.rate(game.rtp),
        "edge": None if game.edge is None else formatting.rate(game.edge),
        "maximum": price and formatting.times(price.shown, game.decimals),
        "claimed": claimed and formatting.times(claimed, game.decimals),
        "returns": _returns(game),
        "excluded": page.site.content.settings.excluded(operator.excludes),
    }


def _returns(game: Rules) -> list[View]:
    """The cells with the lowest and the highest real return, where those differ."""
    if game.pays == "exact" and not game.cap and not game.table:
        return []
    returns = [(real, cell) for cell in game.cells() if (real := cell.real_return)]
    ends = [pick(returns, key=lambda each: each[0]) for pick in (min, max) if returns]
    if all(real == game.rtp for real, _ in ends):
        return []
    return [{"value": formatting.chance(real), "cell": cell} for real, cell in ends]


def side_by_side(page: Scope, mines: int | None = None, operator: Operator | None = None) -> Markup:
    operator, chosen = page.choose(operator, mines)
    mines, tiles = chosen.mines, operator.rules.tiles
    peers = [o for o in page.site.content.operators.values() if o.rules.tiles == tiles]
    absent = [o for o in peers if mines not in page.read(o, (*BOARD, "mines")).mines]
    unpublished = [o for o in peers if o not in absent and page.read(o).rtp is None]
    shown = [o for o in peers if o not in absent and o not in unpublished]
    cells = operator.rules.ladder(mines)
    chances = entries.aligned(formatting.chance(cell.chance) for cell in cells)
    columns = [[entries.multiplier(o.rules, c) for c in o.rules.ladder(mines)] for o in shown]
    return page.render(
        "side_by_side",
        v={"mines": mines} | entries.marks(c for o in shown for c in o.rules.ladder(mines)),
        operators=shown,
        absent=absent,
        unpublished=unpublished,
        rows=zip(map(entries.heading, range(1, len(cells) + 1)), chances, *columns, strict=True),
    )


def rules(page: Scope, operator: Operator | None = None) -> Markup:
    operator = operator or page.operator
    rows = []
    for rule in RULE_NAMES:
        now, before = operator.supporting(rule), operator.superseded(rule)
        unset = rule in OPTIONAL_RULES and operator.values[rule] == "none"
        idle = rule in UNKNOWN_WITHOUT_RTP and operator.rules.rtp is None
        if now or before or not (unset or idle):
            rows.append((rule, operator.values[rule], now, before))
    return page.render("rules", rows=rows, **_compared(page, operator))


def claims(page: Scope, operator: Operator | None = None) -> Markup:
    operator = operator or page.operator
    game = page.read(operator)
    highest = game.highest()
    rows = [
        (
            claim.cell,
            formatting.times(claim.multiplier, game.decimals),
            formatting.times(modelled, game.decimals),
        )
        for claim in operator.claims
        if (modelled := operator.modelled(claim)) is not None
    ]
    return page.render(
        "claims",
        operator=operator,
        rows=rows,
        highest=highest,
        one_in=formatting.one_in(1 / highest.chance),
        maximum=highest.price and formatting.times(highest.price.shown, game.decimals),
    )


def downloads(page: Scope, operator: Operator | None = None) -> Markup:
    operator = operator or page.operator
    return page.render("downloads", operator=operator) if operator.listed else Markup()
