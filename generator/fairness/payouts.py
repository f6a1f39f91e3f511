"""What can be said of a payout. `client/fairness/settlement.js` says the same."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

LEAST_PLACES = 2
WALLET_UNIT = Fraction(1, 10**8)
# A casino that works in floating point is right to about 14 figures.
FLOATING_ERROR = Fraction(1, 10**13)


class Verdict(StrEnum):
    AGREES = "agrees"
    NEAR = "near"  # as far as its decimals go
    WALLET = "wallet"  # one unit of the eighth decimal lower
    MORE = "more"
    UNPAID = "unpaid"
    BOUNDED = "bounded"  # less than an upper bound
    LIMITED = "limited"  # less, where a limit in another currency may have applied
    ASSUMED = "assumed"  # less, by rules that no source bears out
    SHORT = "short"


class Due(NamedTuple):
    """What the rules give for a win, and how far they can be trusted."""

    amount: Fraction
    rounding_known: bool
    upper_bound: bool = False
    assumed: bool = False
    stated_limit: Fraction | None = None


def judge(paid: Fraction, places: int, due: Due) -> Verdict:
    """`places` are the decimals that `paid` was given to."""
    gap = abs(due.amount - paid)
    if not gap:
        return Verdict.AGREES
    if not paid:
        return Verdict.UNPAID
    if gap < max(Fraction(1, 10 ** max(places, LEAST_PLACES)), due.amount * FLOATING_ERROR):
        return Verdict.NEAR
    if paid > due.amount:
        return Verdict.MORE
    if gap == WALLET_UNIT:
        return Verdict.WALLET
    if due.upper_bound:
        return Verdict.BOUNDED
    if due.stated_limit and due.amount > due.stated_limit:
        return Verdict.LIMITED
    may_be_rounded = not due.rounding_known and gap < _last_unit(paid)
    return Verdict.ASSUMED if due.assumed or may_be_rounded else Verdict.SHORT


def _last_unit(amount: Fraction) -> Fraction:
    """0.01 for 19.97, and 1 for 20."""
    unit = Fraction(1)
    while amount % unit:
        unit /= 10
    return unit
