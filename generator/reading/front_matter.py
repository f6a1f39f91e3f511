"""A page's text, split into its front matter and its body."""

import re
from typing import NamedTuple

from generator.problems import InputError, Place

OPENING = re.compile(r"\s*---+[ \t]*\n")
CLOSING = re.compile(r"^(?:---+|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)


class Parts(NamedTuple):
    front_matter: str
    front_matter_place: Place
    body: str
    body_place: Place


def split(text: str, name: str) -> Parts:
    opening = OPENING.match(text)
    if not opening:
        remedy = "Start it with a line of ---, then title and last_reviewed, then --- again."
        raise InputError("the page has no front matter", remedy, Place(name))
    start = Place(name, opening[0].count("\n") + 1)
    closing = CLOSING.search(text, opening.end())
    if not closing:
        remedy = "Put a line of --- after the last key."
        raise InputError("the front matter is never closed", remedy, start.below(-1))
    return Parts(
        text[opening.end() : closing.start()],
        start,
        text[closing.end() :],
        Place(name, text.count("\n", 0, closing.end()) + 1),
    )
