"""How well a game's payouts are sourced."""

from generator.model.game import Game
from generator.model.rule_values import UNSET


def payout_is_assumed(game: Game) -> bool:
    """Whether a payout rests on a rule that no source supports, or that one disputes."""
    rules = ["rtp", "tiles", "pays"]
    rules += [name for name in ("cap", "table", "max_win") if game.values[name] != UNSET]
    if game.rules.pays == "shown":
        rules += ["rounding", "decimals"]
    if game.rules.payout_decimals is not None:
        rules += ["payout_rounding", "payout_decimals"]
    return any(not game.supporting(rule) or game.conflicting(rule) for rule in rules)
