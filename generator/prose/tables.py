"""Python-Markdown's tables, with GitHub's reading of `\\|` and no inline style."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from markdown.blockparser import BlockParser
from markdown.extensions.tables import TableProcessor


class Tables(TableProcessor):
    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser, {"use_align_attribute": True})

    def starts(self, heading: str, rule: str) -> bool:
        return self.test(Element("div"), f"{heading}\n{rule}")

    def add(self, parent: Element, rows: list[str]) -> list[int]:
        """Gives the index of each row that has more cells than the heading, and would be cut."""
        self.starts(*rows[:2])
        self.run(parent, ["\n".join(rows)])
        columns = len(self.separator)
        full = ((at, row.strip(" ")) for at, row in enumerate(rows) if row.count("|") >= columns)
        return [at for at, row in full if "".join(self._split_row(row)[columns:]).strip()]  # type: ignore[attr-defined]

    def _build_row(self, row: str, parent: Element, align: Sequence[str | None]) -> None:
        super()._build_row(row, parent, align)  # type: ignore[misc]
        for cell in parent[-1]:
            if cell.text and "\\|" in cell.text:
                cell.text = re.sub(r"(\\\\)|\\(\|)", r"\1\2", cell.text)
            if side := cell.attrib.pop("align", None):
                cell.set("class", f"align-{side}")

    def _build_empty_row(self, parent: Element, align: Sequence[str | None]) -> None:
        """A loop over nothing leaves a heading alone."""
