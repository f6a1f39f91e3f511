"""The words with which tables name mines, picks and multipliers."""

import re
from collections.abc import Sequence

from generator.problems import InputError, Place, quoted

MINES = r"(?:mine|bomb)s?"
PICKS = r"(?:pick|gem|diamond|click)s?"
WORDS = {
    "mines": re.compile(rf"(?<![a-z]){MINES}(?![a-z])", re.I),
    "picks": re.compile(rf"(?<![a-z]){PICKS}(?![a-z])", re.I),
}
# These can mean something else, so they count only where no plainer word does.
LOOSE_PICKS = re.compile(
    r"(?<![a-z])(?:safe|reveal(?:s|ed)?|opened|picked|steps?|hits?|stars?)(?![a-z])", re.I
)
NOT_A_COUNT = re.compile(r"chance|prob|odds|left|remain|%", re.I)
MULTIPLIER = re.compile(r"^(?!.*fair).*(?:multi|payout)|^(?:pays|x|×)$", re.I)
COUNT = re.compile(r"(?:[a-z]+ ?)?(\d{1,3})(?:[.,]0+)?(?: ?[a-z]+| safe [a-z]+)?", re.I)
FIGURES = re.compile(r"[x×]?[-+.,]?\d", re.I)


def names(heading: str, *, loosely: bool = True) -> list[str]:
    """Which of mines and picks a heading names, in the order in which it does."""
    found = {name: word.search(heading) for name, word in WORDS.items()}
    if loosely and not found["picks"] and not NOT_A_COUNT.search(heading):
        found["picks"] = LOOSE_PICKS.search(heading)
    starts = {name: match.start() for name, match in found.items() if match}
    return sorted(starts, key=starts.__getitem__)


def columns(headings: Sequence[str]) -> dict[str, list[int]]:
    """The columns that could hold each of mines, picks and multiplier."""
    paying = [n for n, heading in enumerate(headings) if MULTIPLIER.search(heading)]
    others = dict(enumerate(headings))
    for n in paying:
        del others[n]

    def naming(name: str, loosely: bool) -> list[int]:
        return [n for n, heading in others.items() if names(heading, loosely=loosely) == [name]]

    return {
        "mines": naming("mines", loosely=False),
        "picks": naming("picks", loosely=False) or naming("picks", loosely=True),
        "multiplier": [n for n in paying if "multi" in headings[n].lower()] or paying,
    }


def one_column(found: list[int], headings: Sequence[str], place: Place) -> int:
    if len(found) > 1:
        cause = f"{' and '.join(quoted(headings[n]) for n in found[:2])} name the same thing"
        raise InputError(cause, "Delete or rename one column.", place)
    return found[0]
