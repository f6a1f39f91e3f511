"""One Markdown body to a `Document`."""

import re
from collections.abc import Container

from selectolax.lexbor import LexborHTMLParser

from generator import limits
from generator.model.document import Document
from generator.reading.figures import FIGURE
from generator.render.prose import habits
from generator.render.prose.converter import to_html
from generator.render.prose.headings import HEADING, add_ids
from generator.render.prose.tokens import Tokens

Fault = tuple[int, str, str]
NOT_PROSE = "code, pre, script, style, q, .as-typed"
NEW_PARAGRAPH = re.compile(r" *(?:$|[-*+] |\d+\. |\||<|```)")


def convert(body: str, block_names: Container[str]) -> Document:
    if body.count("{") > 2 * limits.PAGE_EXPRESSIONS:
        cause = f"the page is over the limit of {limits.PAGE_EXPRESSIONS:,} expressions"
        return _refused((0, cause, "Split it."))
    tokens = Tokens(body, block_names)
    lines = [line.expandtabs(4) for line in tokens.lines]
    if fault := _too_dense(lines):
        return _refused(fault)
    try:
        html, overfull = to_html("\n".join(habits.respell(lines, tokens.blocks)))
    except (habits.TooDeepError, RecursionError) as error:
        return _refused((getattr(error, "line", 0), habits.TOO_DEEP, "Flatten them."))
    html = _frame(tokens.place(html))
    pending = any("\x01" in found[0] for found in HEADING.finditer(html))
    faults = tokens.faults + [_overfull(row, lines) for row in overfull]
    typed = _typed(html, lines)
    return Document(html if pending else add_ids(html), tokens.slots, pending, typed, faults)


def _refused(fault: Fault) -> Document:
    return Document("", [], False, [], [fault])


def _too_dense(lines: list[str]) -> Fault | None:
    """Python-Markdown's time grows with the square of the marks in a paragraph."""
    marks = unclosed = 0
    for at, line in enumerate(lines):
        if NEW_PARAGRAPH.match(line):
            marks = 0
        marks += sum(map(line.count, "[*_`<"))
        unclosed = max(0, unclosed + line.count("[") - line.count("]")) if line else 0
        if marks > limits.PARAGRAPH_MARKS:
            cause = f"a paragraph is over the limit of {limits.PARAGRAPH_MARKS:,} Markdown marks"
            return at, cause, "Split it."
        if unclosed > limits.MARKDOWN_DEPTH or "[" * (limits.MARKDOWN_DEPTH + 1) in line:
            return at, habits.TOO_DEEP, "Flatten them."
    return None


def _frame(html: str) -> str:
    """What may be too wide scrolls by itself, and the keyboard can reach it."""
    html = html.replace("<pre>", '<pre tabindex="0">')
    framed = r'<div class="frame" tabindex="0">\g<0></div>'
    return re.sub(r"<table>\n<thead>.*?</table>", framed, html, flags=re.DOTALL)


def _overfull(row: str, lines: list[str]) -> Fault:
    at = next((n for n, line in enumerate(lines) if row in line), 0)
    cause = "this table row has more cells than the heading row"
    return at, cause, "Write a | that belongs to the text as \\|."


def _typed(html: str, lines: list[str]) -> list[tuple[str, int]]:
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
        found.append((figure, at))
    return found
