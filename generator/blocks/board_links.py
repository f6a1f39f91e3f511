"""Links to the calculator at one board, as `templates/client/board_links.js` makes them."""

from urllib.parse import urlencode

from generator import formatting
from generator.blocks.scope import Scope
from generator.facts.game import WatchedGame
from generator.model.rule_values import TABLE
from generator.odds.rules import Cell

CALCULATOR = "/"


def calculator_address(scope: Scope) -> str:
    """Nothing, on a site that has no calculator there."""
    page = scope.facts.page_for(CALCULATOR)
    return CALCULATOR if page and scope.facts.ask("has_calculator", page[0]) else ""


def board_address(scope: Scope, game: WatchedGame, cell: Cell) -> str:
    page, rules = calculator_address(scope), game.read(TABLE)
    state: dict[str, object] = {"mines": cell.mines, "picks": cell.picks}
    if game.listed:
        state["operator"] = game.key
    if rules.rtp and game.at_another_rtp:
        state["rtp"] = formatting.plain(rules.rtp * 100)
    if not game.listed:
        state |= {"rounding": rules.rounding.value, "tiles": rules.tiles}
    return page and f"{page}#{urlencode(state)}"
