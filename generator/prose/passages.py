"""The numbers in a page's prose that may be typed figures, each with its sentence and line."""

import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterator
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from generator.model.document import SLOT, Passage
from generator.parsing.figures import EXPRESSION, REACH, Form, Mention, mentions, plainly_spaced

NOT_PROSE = "code, pre, script, style, q, .as-typed"
WITHIN_A_SENTENCE = re.compile(
    "a|abbr|b|bdi|br|cite|code|data|del|em|i|img|ins|kbd|mark|q|s|small|span|strong|time|u|var"
)
TAG = re.compile(r"<[^<>]*>")
# What Markdown does not print: a line's margin, emphasis, pictures, addresses and tags.
UNPRINTED = re.compile(
    r"^[\s>]*(?:\d+[.)]\s|\[[^^\]]+\]:.*)?|!\[[^\[\]]*\]\([^()]*\)|\]\([^()]*\)"
    r"|</?[a-zA-Z][^<>]*>|[*_`\\\[\]]"
)
NAMING_CELLS = 3  # at the start of a row, which say what it is about


class Labels(NamedTuple):
    """What a table says of one of its cells."""

    heading: str = ""
    row: str = ""


class Paragraph(NamedTuple):
    """Or a heading, a list item or a cell: no sentence runs past its end."""

    text: str
    as_typed: list[bool]  # for each character
    labels: Labels


def passages(html: str, lines: list[str]) -> list[Passage]:
    html = SLOT.sub(EXPRESSION, html)
    if not _may_hold_a_figure(html):
        return []
    source, found = _Source(lines), []
    for text, as_typed, labels in _paragraphs(LexborHTMLParser(html)):
        for mention in mentions(text):
            line = source.line_of(mention)
            fills_a_cell = labels.heading and mention.digits == text.strip()
            if not as_typed[mention.start] and (fills_a_cell or mention.may_be_a_figure(text)):
                passage = mention.passage(text, line)
                found.append(passage._replace(heading=labels.heading, row=labels.row))
    return found


def _may_hold_a_figure(html: str) -> bool:
    """Most pages hold none, and are spared a parse."""
    if "<td" in html:
        return True
    text = unescape(TAG.sub("", html))
    if "  " in text or "\n " in text:
        text = plainly_spaced(text)
    return any(each.may_be_a_figure(text) for each in mentions(text))


class _Source:
    """The second 2.35× on the page is the second in its Markdown."""

    def __init__(self, lines: list[str]) -> None:
        printed = [plainly_spaced(unescape(UNPRINTED.sub("", line))).strip() for line in lines]
        ends = list(accumulate(len(line) + 1 for line in printed))
        self._lines: dict[tuple[str, Form], deque[int]] = defaultdict(deque)
        for each in mentions("\n".join(printed)):
            self._lines[each.digits, each.form].append(bisect_right(ends, each.start))
        self._latest = 0

    def line_of(self, mention: Mention) -> int:
        """One that cannot be found is put with the number before it."""
        if waiting := self._lines.get((mention.digits, mention.form)):
            self._latest = waiting.popleft() if len(waiting) > 1 else waiting[0]
        return self._latest


def _paragraphs(tree: LexborHTMLParser) -> Iterator[Paragraph]:
    not_prose = {node.mem_id for node in tree.css(NOT_PROSE)}
    cells = dict(each for table in tree.css("table") for each in _labelled_cells(table))
    pieces: list[str] = []
    marks: list[bool] = []
    # A stack, since HTML can nest deeper than Python can recurse. None ends an element.
    waiting: list[tuple[LexborNode | None, bool, Labels]] = [(tree.body, False, Labels())]
    gathering_under = Labels()
    while waiting:
        node, as_typed, labels = waiting.pop()
        if node and node.tag in ("-text", "br"):
            pieces.append(plainly_spaced(node.text_content or " "))
            marks += [as_typed] * len(pieces[-1])
            gathering_under = labels
            continue
        is_inline = node and WITHIN_A_SENTENCE.fullmatch(node.tag or "")
        is_raised = node and node.tag in ("sup", "sub")  # a footnote's mark is no part of a figure
        if pieces and not (is_inline or is_raised):
            yield Paragraph("".join(pieces), marks, gathering_under)
            pieces, marks = [], []
        if node and not is_raised:
            if not is_inline:
                waiting.append((None, as_typed, labels))
            as_typed, labels = as_typed or node.mem_id in not_prose, cells.get(node.mem_id, labels)
            children = list(node.iter(include_text=True))
            waiting += [(child, as_typed, labels) for child in reversed(children)]


def _labelled_cells(table: LexborNode) -> Iterator[tuple[int, Labels]]:
    rows = [list(row.iter()) for part in table.iter() for row in part.iter() if row.tag == "tr"]
    headings = [_short_text(cell) for cell in rows[0]] if rows else []
    for cells in rows[1:]:
        naming = [_short_text(cell) for cell in cells[:NAMING_CELLS]]
        row = ", ".join(map(" ".join, zip(naming, headings, strict=False)))
        for column, (cell, heading) in enumerate(zip(cells, headings, strict=False)):
            yield cell.mem_id, Labels(f"{heading}, {naming[0]}" if column else heading, row)


def _short_text(cell: LexborNode) -> str:
    return plainly_spaced(cell.text()[:REACH]).strip()
