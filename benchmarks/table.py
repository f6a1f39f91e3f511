"""The results, as one table in Markdown."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.measure import Weight
from benchmarks.projects import OURS

HEADINGS = (
    "| Work | Generator | Median, s | Range, s | Ratio | Peak, MB | Written, MB | As HTML, MB |\n"
    "|---|---|--:|--:|--:|--:|--:|--:|"
)


class Result(NamedTuple):
    work: str
    times: Sequence[float]
    generator: str = OURS
    weight: Weight | None = None


def rows(group: Sequence[Result]) -> Iterator[str]:
    """A group's first result is in bold, and each ratio is to that."""
    for result in group:
        work, times, generator, weight = result
        cells = (
            f"**{work}**" if result is group[0] else work,
            generator,
            f"{median(times):.2f}",
            f"{min(times):.2f}–{max(times):.2f}",
            f"{median(times) / median(group[0].times):.2f}",
            f"{weight.memory:.0f}" if weight else "",
            f"{weight.written:.2f}" if weight else "",
            f"{weight.html_written:.2f}" if weight else "",
        )
        yield f"| {' | '.join(cells)} |"
