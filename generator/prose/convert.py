"""One Markdown body to a `Document`."""

import re
from collections.abc import Container

from generator.model.document import Document, Fault
from generator.prose import habits
from generator.prose.bounds import TOO_DEEP, over_a_limit
from generator.prose.converter import to_html
from generator.prose.headings import HEADING, add_ids
from generator.prose.passages import passages
from generator.prose.tokens import Tokens

HARD_SPACES = re.compile(r"^[-*+#>\d. \xa0]*?[-*+#>.]\xa0|^[ \xa0]+")  # pasted from a web page


def convert(body: str, block_names: Container[str]) -> Document:
    if fault := over_a_limit(body):
        return _refused(fault)
    tokens = Tokens(body, block_names)
    lines = [HARD_SPACES.sub(_softened, line).expandtabs(4) for line in tokens.lines]
    try:
        html, overfull = to_html("\n".join(habits.respell(lines, tokens.blocks)))
    except (habits.TooDeepError, RecursionError) as error:
        return _refused(Fault(getattr(error, "line", 0), TOO_DEEP, "Flatten them."))
    html = _frame(tokens.place(html))
    pending = any("\x01" in found[0] for found in HEADING.finditer(html))
    faults = tokens.faults + [_overfull(row, lines) for row in overfull]
    typed = passages(html, lines)
    return Document(html if pending else add_ids(html), tokens.slots, pending, typed, faults)


def _softened(found: re.Match[str]) -> str:
    return found[0].replace("\xa0", " ")


def _refused(fault: Fault) -> Document:
    return Document("", [], False, [], [fault])


def _frame(html: str) -> str:
    """What may be too wide scrolls by itself, and the keyboard can reach it."""
    html = html.replace("<pre>", '<pre tabindex="0">')
    framed = r'<div class="frame" tabindex="0">\g<0></div>'
    return re.sub(r"<table>\n<thead>.*?</table>", framed, html, flags=re.DOTALL)


def _overfull(row: str, lines: list[str]) -> Fault:
    at = next((n for n, line in enumerate(lines) if row in line), 0)
    cause = "this table row has more cells than the heading row"
    return Fault(at, cause, "Write a | that belongs to the text as \\|.")
