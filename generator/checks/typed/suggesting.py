"""The expression to write in place of a typed figure."""

import json
from collections.abc import Sequence
from fractions import Fraction

from generator import formatting
from generator.checks.typed.lookup import MOST_CHOICES, RATES, Origin
from generator.model.game import Game


def suggestion(
    origins: Sequence[Origin], field: str, default_game: Game, bet: Fraction | None
) -> str:
    """`default_game` is the game that an expression reads when it names none."""
    if field == "payout":
        field = f"payout({formatting.plain(bet) if bet else 'bet'})"
    if not 0 < len(origins) <= MOST_CHOICES:
        subject = "operator" if field in RATES else "odds(mines, picks)"
        return f"an expression such as {subject}.{field}"
    return " or ".join(
        _expression(each, field if each.field == "payout" else each.field, default_game)
        for each in origins
    )


def _expression(origin: Origin, field: str, default_game: Game) -> str:
    operator = f"operators[{json.dumps(origin.game.key, ensure_ascii=False)}]"
    is_default = origin.game is default_game
    if origin.cell is None:
        return f"{{{{ {'operator' if is_default else operator}.{field} }}}}"
    arguments = ", ".join(map(str, origin.cell if is_default else (*origin.cell, operator)))
    if field == "loss":
        return f"{{{{ percent(1 - odds({arguments}).chance) }}}}"
    return f"{{{{ odds({arguments}).{field} }}}}"
