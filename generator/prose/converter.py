"""Python-Markdown, with the extensions that this project uses."""

import re
from collections.abc import Sequence
from functools import cache
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.attr_list import AttrListExtension
from markdown.extensions.fenced_code import FencedCodeExtension
from markdown.extensions.footnotes import FootnoteExtension
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import SimpleTextInlineProcessor
from pymdownx.saneheaders import SaneHeadersExtension

# An asterisk between figures multiplies them.
TIMES = r"((?<=[\d)%×])\*(?=[\d(])|(?<=\d)\*\*(?=\d)|(?<=[^\W_])\*(?=\d)|(?<=\d)\*(?=[^\W_]))"
NESTED_FENCE = re.compile(r"^[ >]+(?:```|~~~)", re.MULTILINE)


class _Tables(TableProcessor):
    """Aligns by class, which the security policy allows, and notes rows that would be cut."""

    overfull: list[str]

    def _build_row(self, row: str, parent: Element, align: Sequence[str | None]) -> None:
        if any(cell.strip() for cell in self._split_row(row)[len(align) :]):  # type: ignore[attr-defined]
            self.overfull.append(row)
        super()._build_row(row, parent, align)  # type: ignore[misc]
        for cell in parent[-1]:
            if side := cell.attrib.pop("align", None):
                cell.set("class", f"align-{side}")


def _fences(nested: bool) -> list[Extension]:
    """SuperFences reads a fence inside a list or a quotation, but is slow to import."""
    if not nested:
        return [FencedCodeExtension()]
    from pymdownx.highlight import HighlightExtension
    from pymdownx.superfences import SuperFencesCodeExtension

    return [HighlightExtension(use_pygments=False, css_class=""), SuperFencesCodeExtension()]


@cache
def _converter(nested_fences: bool) -> tuple[Markdown, _Tables]:
    # Given by name, an extension would be looked for in every installed package.
    extensions = [AttrListExtension(), FootnoteExtension(), SaneListExtension()]
    extensions += [SaneHeadersExtension(), *_fences(nested_fences)]
    converter = Markdown(extensions=extensions, output_format="html")
    tables = _Tables(converter.parser, {"use_align_attribute": True})
    converter.ESCAPED_CHARS.append("|")
    converter.parser.blockprocessors.register(tables, "table", 75)
    converter.inlinePatterns.register(SimpleTextInlineProcessor(TIMES), "times", 75)
    return converter, tables


def to_html(text: str) -> tuple[str, list[str]]:
    """The HTML, and each table row that has more cells than its heading."""
    converter, tables = _converter(bool(NESTED_FENCE.search(text)))
    tables.overfull = []
    try:
        return converter.reset().convert(text), tables.overfull
    except Exception:
        _converter.cache_clear()  # `reset` does not clear a parse that stopped half-way
        raise
