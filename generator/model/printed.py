"""The figures and blocks that a page printed, which its stamp records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from generator.model.figure import Figure
from generator.model.messages import Printable
from generator.problems import Place

UNPUBLISHED = "unpublished"
# An expression → its exact value, once for each time that it stands on the page.
Values: TypeAlias = Mapping[str, Sequence[str]]


@dataclass(eq=False)
class FilledText:
    """A body, a title or a note, from which a review can take the sentence round a figure."""

    template: str  # with a `slot` for each expression
    is_html: bool = False
    texts: dict[int, str] = field(default_factory=dict)  # what each slot printed


@dataclass(frozen=True, slots=True)
class PrintedValue:
    expression: str  # in one spelling, with each loop variable replaced by what it stood for
    exact: str  # in no language; of a block, its arguments
    place: Place
    value: Printable = field(default="", repr=False)
    within: FilledText | None = field(default=None, repr=False)  # none, if a template printed it
    slot: int = 0
    # Only of a block: the names of the rules that it read, by game.
    reads: Mapping[str, set[str]] | None = field(default=None, repr=False)


def exact_figure(figure: Figure) -> str:
    """Such as 57/115. Its kind and its decimals say only how it prints."""
    return UNPUBLISHED if figure.value is None else str(figure.value)


def values_of(printed: Sequence[PrintedValue]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for each in printed:
        values.setdefault(each.expression, []).append(each.exact)
    return values
