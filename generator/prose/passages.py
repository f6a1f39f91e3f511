"""The parts of a page's prose that may hold a typed figure."""

import re

from selectolax.lexbor import LexborHTMLParser

from generator.model.passage import Passage
from generator.reading.figures import FIGURE

NOT_PROSE = "code, pre, script, style, q, .as-typed"


def passages(html: str, lines: list[str]) -> list[Passage]:
    if not any(sign in html for sign in ("%", "×", "1 in ", "cent")) and not re.search(
        r"\d ?[xX]|x\d", html
    ):
        return []
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css(NOT_PROSE)):
        node.decompose()
    found, at, column = [], 0, 0
    prose = [re.sub("`[^`]*`", "", line) for line in lines]
    for figure in FIGURE.findall(tree.text()):
        for line in range(at, len(prose)):
            start = prose[line].find(figure, column if line == at else 0)
            if start >= 0:
                at, column = line, start + len(figure)
                break
        found.append(Passage(figure, at, lines[at]))
    return found
