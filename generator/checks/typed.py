"""Figures typed into prose, which go stale when a rule changes."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from generator import formatting
from generator.languages.language import ENGLISH
from generator.model import figure
from generator.model.content import Content
from generator.model.page import Finished
from generator.problems import Place, Problem, quoted
from generator.reading import numbers
from generator.reading.figures import FIGURE

MEANT = 'If it is a quotation, write {{{{ as_typed("{}") }}}}.'
ABOUT_RETURNS = re.compile(r"\bRTP|\breturn|\bpays? back", re.IGNORECASE)
ABOUT_EDGES = re.compile(r"\bedge", re.IGNORECASE)
ROUND_NUMBERS = 1000  # "2×" is a target, not a cell


class Source(NamedTuple):
    """One way to compute a figure."""

    operator: str  # none, if the board alone decides it
    cell: tuple[int, int] | None
    field: str


class TypedFigures:
    def __init__(self, content: Content) -> None:
        self.content = content

    def check(self, pages: Sequence[Finished]) -> list[Problem]:
        passages = dict.fromkeys(each for page in pages for each in page.filled.passages)
        found = [(passage.text, passage.sentence, place) for passage, place in passages]
        for file in map(self.content.files.__getitem__, dict.fromkeys(page.key for page in pages)):
            for key, value in (("title", file.title), ("description", file.description)):
                prose = re.sub(r"\{\{.*?\}\}", "", value)
                found += [(text, prose, file.place(key)) for text in FIGURE.findall(prose)]
        return [problem for each in found if (problem := self._judge(*each))]

    def _judge(self, text: str, context: str, place: Place) -> Problem | None:
        digits = re.sub(r"^1 in |[^\d.,]", "", text).rstrip(",")
        value = next(iter(numbers.readings(digits).values()), None)
        if value is None:
            return None
        exact = bool(re.search(r"\.\d|,\d\d$", digits))
        if text.startswith("1 in"):
            sources = self._cells.get(f"1 in {value}", []) if exact or value >= 100 else []
            suspect = False
        elif re.search("%|cent", text):
            sources = self._rates(f"{formatting.plain(value)}%", context)
            sources = sources or (self._cells.get(f"{value}%", []) if exact else [])
            suspect = 80 < value < 100 and bool(ABOUT_RETURNS.search(context))
        else:
            sources = self._cells.get(f"{value}×", []) if exact or value >= ROUND_NUMBERS else []
            suspect = bool(re.search(r"[.,]\d\d$", digits))  # a stale one matches no cell
        if not sources and not suspect:
            return None
        choices = self._likeliest(sources, context)
        written = " or ".join(map(self._expression, choices)) if 0 < len(choices) < 3 else ""
        remedy = f"Write {written or 'an expression such as odds(mines, picks).multiplier'}. "
        cause = f"{quoted(text)} is a typed figure, which the build could compute"
        return Problem(place, cause, remedy + MEANT.format(text), "warning")

    def _rates(self, text: str, context: str) -> list[Source]:
        sources = []
        for operator in self.content.games.values():
            rtp = operator.rules.rtp
            if rtp and rtp < 1 and text == formatting.rate(rtp):
                sources.append(Source(operator.key, None, "rtp"))
            if rtp and rtp < 1 and text == formatting.rate(1 - rtp) and ABOUT_EDGES.search(context):
                sources.append(Source(operator.key, None, "edge"))
        return sources

    @cached_property
    def _cells(self) -> dict[str, list[Source]]:
        """Every figure of every cell, by its exact value as shown."""
        index = defaultdict(list)
        for cell in self.content.default_game.rules.cells():
            for field, key, shown in (
                ("chance", "{}%", ENGLISH.text(figure.chance(cell.chance))[:-1]),
                ("one_in", "1 in {}", ENGLISH.text(figure.one_in(cell.chance))),
                ("fair", "{}×", formatting.fixed(1 / cell.chance, 2)),
            ):
                index[key.format(numbers.readings(shown)["."])].append(Source("", cell[:2], field))
        for operator in self.content.games.values():
            for cell in () if operator.rules.rtp == 1 else operator.rules.cells():
                if cell.price:
                    index[f"{cell.price.shown}×"].append(
                        Source(operator.key, cell[:2], "multiplier")
                    )
        return index

    def _likeliest(self, sources: list[Source], context: str) -> list[Source]:
        """Narrow by what the line names: an operator, a count of mines, a count of picks."""
        operators, line = self.content.games, context.casefold()
        mines = [int(n) for n in re.findall(r"\b(\d{1,2})[ -](?:mine|bomb)", line)]
        picks = [
            int(n) for n in re.findall(r"\b(\d{1,2})[ -](?:safe |pick|gem|diamond|click)", line)
        ]
        default = self.content.default_game.key
        for narrowed in (
            lambda s: s.cell and s.cell[0] in mines,
            lambda s: s.cell and s.cell[1] in picks,
            lambda s: s.operator and operators[s.operator].name.casefold() in line,
            lambda s: s.field == "fair" and "fair" in line,
            lambda s: s.operator == default,
        ):
            sources = list(filter(narrowed, sources)) or sources
        return sources

    def _expression(self, source: Source) -> str:
        usual = source.operator in ("", self.content.default_game.key)
        operator = f"operators[{json.dumps(source.operator, ensure_ascii=False)}]"
        if source.cell is None:
            return f"{{{{ {'operator' if usual else operator}.{source.field} }}}}"
        arguments = ", ".join(map(str, (*source.cell, *([] if usual else [operator]))))
        lead = "1 in " if source.field == "one_in" else ""
        return f"{lead}{{{{ odds({arguments}).{source.field} }}}}"
