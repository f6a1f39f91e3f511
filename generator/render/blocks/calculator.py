"""The calculator's opening answer."""

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.odds import board
from generator.odds.rules import Cell, Rules
from generator.render.blocks.tool import BET, BET_PLACES, View, block_id, tool
from generator.render.scope import Preset, Scope


def calculator(
    page: Scope,
    mines: int | None = None,
    picks: int | None = None,
    operator: Operator | None = None,
) -> Markup:
    operator, cell = page.choose(operator, mines, picks)
    rules = operator.rules
    page.preset = Preset(block_id(page), operator, cell.mines, cell.picks)
    view: View = {
        "one-in": formatting.one_in(1 / cell.chance),
        "fair": formatting.times(1 / cell.chance),
        "next-tile": formatting.chance(board.next_tile(rules.tiles, cell.mines, cell.picks)),
        "more": rules.offers(cell.mines, cell.picks + 1),
    }
    return tool(page, "calculator", operator, cell, view | _money(rules, cell))


def _money(rules: Rules, cell: Cell) -> View:
    price, real = cell.price, cell.real_return
    if price is None or real is None or rules.edge is None:
        return {}
    payout = rules.payout(price, BET, BET_PLACES)
    view: View = {
        "house-edge": formatting.rate(rules.edge),
        "payout": formatting.fixed(payout, BET_PLACES),
        "profit": formatting.signed(payout - BET, BET_PLACES),
        "expected-loss": formatting.money(BET * (1 - real), BET_PLACES),
        "real-return": formatting.chance(real),
        "moved": cell.picks > 0 and real != rules.rtp,
        "short": price.paid < 1,
        price.mark: True,
    }
    if rules.offers(cell.mines, cell.picks + 1):
        after = rules.cell(cell.mines, cell.picks + 1).price or price
        view["adds"] = formatting.fixed(rules.payout(after, BET, BET_PLACES) - payout, BET_PLACES)
    return view
