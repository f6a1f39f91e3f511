"""Rounds of builds, so that every figure is taken in the same minutes as the yardstick's."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.changes import CHANGES
from benchmarks.measure import Weight
from benchmarks.projects import OURS, YARDSTICK
from benchmarks.sites import Site, Starter

COLD = "cold"
HEADINGS = (
    "| Work | Generator | Median, s | Range, s | ÷ Hugo | Peak, MB | ÷ Hugo | Written, MB "
    "| As HTML, MB |\n|---|---|--:|--:|--:|--:|--:|--:|--:|"
)


def spread(times: Sequence[float]) -> str:
    return f"{median(times):.3f} | {min(times):.3f}–{max(times):.3f}"


def race(title: str, sites: Sequence[Site], builds: Sequence[str], runs: int) -> Iterator[str]:
    """Rows of Markdown. A first round, untimed, weighs each build and checks what it wrote."""
    weights: dict[tuple[str, str], Weight] = {}
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for build, site in _round(sites, builds):
        weight = weights[build, site.name] = site.build.weigh()
        if build == COLD and ": warning:" in weight.said and not isinstance(site, Starter):
            sys.exit(f"{site.folder} should build with no warnings:\n{weight.said}")
        if build in (COLD, builds[-1]):  # the changes add up, so the last build shows them all
            site.verify()
    for _ in range(runs):
        for build, site in _round(sites, builds):
            times[build, site.name].append(site.build.seconds())

    yardstick = COLD, YARDSTICK
    for build, name in sorted(times, key=lambda key: key[0] != COLD):
        own, weight = times[build, name], weights[build, name]
        work = f"{title}, {COLD if build == COLD else CHANGES[build].title}"
        cells = (
            work if build != COLD or name == YARDSTICK else "",
            name,
            spread(own),
            f"{median(own) / median(times[yardstick]):.2f}",
            f"{weight.memory:.0f} | {weight.memory / weights[yardstick].memory:.2f}",
            f"{weight.written:.2f} | {weight.html_written:.2f}",
        )
        yield f"| {' | '.join(cells)} |"


def _round(sites: Sequence[Site], builds: Sequence[str]) -> Iterator[tuple[str, Site]]:
    """Readies each site for each build in turn, and leaves its sources as it found them."""
    for site in sites:
        if COLD in builds or site.name == YARDSTICK:
            site.clear()
            yield COLD, site
        elif site.name == OURS:
            site.build.run()  # so that the first change is the only one that it meets
        if site.name == OURS:
            original = site.work
            for build in (each for each in builds if each != COLD):
                site.edit(CHANGES[build].apply(site.work))
                yield build, site
            site.edit(original)
