"""The expression that should stand in a typed figure's place."""

import json
from collections.abc import Sequence
from fractions import Fraction

from generator import formatting
from generator.checks.typed.lookup import RATES, Origin
from generator.model.game import Game

MOST_CHOICES = 2


def advice(origins: Sequence[Origin], field: str, home: Game, bet: Fraction | None) -> str:
    """`home` is the game that an expression reads when it names none."""
    if field == "payout":
        field = f"payout({formatting.plain(bet) if bet else 'bet'})"
    if not 0 < len(origins) <= MOST_CHOICES:
        subject = "operator" if field in RATES else "odds(mines, picks)"
        return f"an expression such as {subject}.{field}"
    return " or ".join(
        _expression(each, field if each.field == "payout" else each.field, home) for each in origins
    )


def _expression(origin: Origin, field: str, home: Game) -> str:
    operator = f"operators[{json.dumps(origin.game.key, ensure_ascii=False)}]"
    if origin.cell is None:
        return f"{{{{ {'operator' if origin.game is home else operator}.{field} }}}}"
    arguments = ", ".join(map(str, (*origin.cell, *([] if origin.game is home else [operator]))))
    if field == "loss":
        return f"{{{{ percent(1 - odds({arguments}).chance) }}}}"
    return f"{{{{ odds({arguments}).{field} }}}}"
