"""The money check of `verify`."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from generator import formatting
from generator.fairness.checking import Check, Standing
from generator.fairness.payouts import Due, Verdict, judge
from generator.model.game import Game
from generator.model.payout_basis import payout_is_assumed

PRINTED_PLACES = 8
LESS = "The payout is less than {due}"
TOLD = {
    Verdict.AGREES: (Standing.PASSED, "The payout is what the rules give: {due}."),
    Verdict.NEAR: (Standing.PASSED, "The payout agrees with {due}, as far as its decimals go."),
    Verdict.WALLET: (
        Standing.PASSED,
        "The payout is one unit of the eighth decimal below {due}, as a wallet may round it.",
    ),
    Verdict.MORE: (Standing.UNSURE, "The payout is more than the {due} that the rules give."),
    Verdict.UNPAID: (Standing.FAILED, "You opened no mine, yet nothing was paid."),
    Verdict.BOUNDED: (Standing.UNSURE, LESS + ", but that is only the most that the game pays."),
    Verdict.LIMITED: (Standing.UNSURE, LESS + ", but the game limits a round's win."),
    Verdict.ASSUMED: (Standing.UNSURE, LESS + ", but that rests on a rule which is not confirmed."),
    Verdict.SHORT: (Standing.FAILED, LESS + ", which is what the reported rules give."),
}


class Settlement(NamedTuple):
    verdict: str
    due: str | None
    check: Check


def of_loss(paid: Decimal) -> Settlement:
    if paid:
        text = "A lost round pays nothing, so check the tiles and the payout that you gave."
        return Settlement(Verdict.MORE, "0", Check(Standing.UNSURE, text))
    return Settlement(Verdict.AGREES, "0", Check(Standing.PASSED, "A lost round pays nothing."))


def of_win(game: Game, mines: int, picks: int, bet: Decimal, paid: Decimal) -> Settlement:
    rules = game.rules
    price = rules.cell(mines, picks).price if rules.offers(mines, picks) else None
    if price is None:
        text = f"There is no multiplier for this round at {game.name}, so the payout is unchecked."
        return Settlement("unknown", None, Check(Standing.UNSURE, text))
    stated_limit = game.max_win if rules.max_win is None else None
    due = Due(
        rules.winnings(price, Fraction(bet)),
        rounding_known=rules.payout_decimals is not None,
        upper_bound=game.upper_bound,
        assumed=payout_is_assumed(game),
        stated_limit=stated_limit.amount if stated_limit else None,
    )
    given_places = len(f"{paid:f}".partition(".")[2])
    verdict = judge(Fraction(paid), given_places, due)
    places = formatting.needed_places(due.amount, max(PRINTED_PLACES, given_places))
    amount = formatting.fixed(due.amount, places, "")
    standing, text = TOLD[verdict]
    text = text.format(due=amount)
    if stated_limit and verdict in (Verdict.SHORT, Verdict.LIMITED):
        text += f" Its limit of {game.values['max_win']} is not allowed for."
    return Settlement(verdict, amount, Check(standing, text))
