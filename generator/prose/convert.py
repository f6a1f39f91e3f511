"""One Markdown body to a `Document`."""

import re
from collections.abc import Container

from generator.model.document import Document, Fault
from generator.prose.bounds import TOO_DEEP, RefusedError, left_open, over_a_limit
from generator.prose.comments import swept, without_comments
from generator.prose.converter import to_html
from generator.prose.headings import HEADING, add_ids
from generator.prose.passages import passages
from generator.prose.tokens import Tokens

HARD_SPACES = re.compile(r"^[-*+#>\d. \xa0]*?[-*+#>.]\xa0|^[ \xa0]+")  # pasted from a web page
MOST_FAULTS = 100  # for one file


def convert(body: str, block_names: Container[str]) -> Document:
    if fault := over_a_limit(body):
        return _refused(fault)
    faults: list[Fault] = []
    tokens = Tokens(body, block_names)
    lines = [(at, _spaced(tokens.hide(line, at))) for at, line in without_comments(body, faults)]
    try:
        html, misread = to_html(lines, tokens.blocks)
    except RefusedError as error:
        return _refused(error.fault)
    except RecursionError:
        return _refused(Fault(0, TOO_DEEP, "Flatten them."))
    if fault := left_open(html, body):
        return _refused(fault)
    html = _frame(tokens.place(swept(html)))
    pending = any("\x01" in found[0] for found in HEADING.finditer(html))
    faults = sorted({*faults, *tokens.faults, *misread}, key=lambda each: (each.level, each))
    kept = dict(lines)
    typed = passages(html, [kept.get(at, "") for at in range(body.count("\n") + 1)])
    html = html if pending else add_ids(html)
    return Document(html, tokens.slots, pending, typed, faults[:MOST_FAULTS])


def _spaced(line: str) -> str:
    """With plain spaces wherever they shape the page."""
    if "\xa0" in line:
        line = HARD_SPACES.sub(lambda found: found[0].replace("\xa0", " "), line)
    return line.expandtabs(4)


def _refused(fault: Fault) -> Document:
    return Document("", [], False, [], [fault])


def _frame(html: str) -> str:
    """What may be too wide scrolls by itself, and the keyboard can reach it."""
    html = html.replace("<pre>", '<pre tabindex="0">')
    framed = r'<div class="frame" tabindex="0">\g<0></div>'
    return re.sub(r"<table>\n<thead>(?:[^<]++|<(?!/?table\b))*+</table>", framed, html)
