"""Rounds of builds, so that every figure is taken in the same minutes as the yardstick's."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence

from benchmarks.changes import CHANGES
from benchmarks.measure import Weight
from benchmarks.projects import OURS, YARDSTICK
from benchmarks.sites import Site, Starter
from benchmarks.table import Result

COLD = "cold"


def race(title: str, sites: Sequence[Site], builds: Sequence[str], runs: int) -> Iterator[Result]:
    """A first round, untimed, weighs each build and checks what it wrote."""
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
    for build, name in sorted(times, key=lambda key: key[0] != COLD):
        work = COLD if build == COLD else CHANGES[build].title
        work = f"{title}, {work}" if name == YARDSTICK else work
        yield Result(work, times[build, name], name, weights[build, name])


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
