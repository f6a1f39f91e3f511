"""Runs the cases that are asked for, and prints the results as Markdown."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks import growth, install, serve, table, work
from benchmarks.changes import CHANGES
from benchmarks.projects import GENERATORS, OURS, YARDSTICK
from benchmarks.race import COLD, race
from benchmarks.sites import Site, Starter
from benchmarks.table import Result

SCRATCH = Path(tempfile.gettempdir(), "mines-odds-bench")
PROSE_PAGES = 1000
OPERATORS = {"tables": 40, "many-tables": 400}
ON_TABLES = (COLD, "new-day", "page-added", "operator-edited")
BUILDS = {
    "tables": ON_TABLES,
    "many-tables": ON_TABLES,
    "prose": (COLD, "unchanged", "page-edited"),
    "starter": (COLD, "unchanged"),
}
SERVED = "served"
# The page that is open in the browser, and the file of it that is saved.
SAVES = {"prose": {"page0/": "page0.md"}, "starter": {"privacy/": "privacy.md", "": "index.md"}}
CASES = (*BUILDS, "growth")


class Choices(NamedTuple):
    generators: Sequence[str]
    builds: Sequence[str]
    runs: int
    shrink: int


def results(case: str, choices: Choices) -> Iterator[Result]:
    builds = [each for each in BUILDS[case] if each in choices.builds] or [COLD]
    names = choices.generators if COLD in builds else (YARDSTICK, OURS)
    sites: dict[str, Site] = {}
    if case == "starter":
        starter = sites[OURS] = Starter(SCRATCH / case)
        starter.build.run()
        count = len(list((starter.folder / "out").rglob("*.html")))
        title, pages = f"the starter's {count} pages", work.prose(count - len(work.STANDING_PAGES))
    elif case == "prose":
        count = PROSE_PAGES // choices.shrink
        title, pages = f"{count:,} prose pages", work.prose(count)
    else:
        pages = work.tables(max(2, OPERATORS[case] // choices.shrink))
        title = f"{len(pages.tables):,} table pages"
    entrants = {name: sites.get(name) or Site(name, SCRATCH / case, pages) for name in names}
    yield from race(title, list(entrants.values()), builds, choices.runs)
    if SERVED in choices.builds and case in SAVES:
        yield from serve.saves(entrants[OURS], SAVES[case], choices.runs)


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--only",
    multiple=True,
    type=click.Choice([COLD, *CHANGES, SERVED]),
    help="Measure only this kind of build. May be repeated.",
)
@click.option(
    "--skip",
    multiple=True,
    type=click.Choice([name for name in GENERATORS if name not in (YARDSTICK, OURS)]),
    help="Leave out this generator. May be repeated.",
)
@click.option(
    "--shrink",
    type=click.IntRange(1, PROSE_PAGES),
    default=1,
    help="Divide every site's size by this, to try the benchmark itself.",
)
def main(
    cases: tuple[str, ...], runs: int, only: tuple[str, ...], skip: tuple[str, ...], shrink: int
) -> None:
    """Run every case, or those named."""
    os.environ["PATH"] = install.generators(SCRATCH)
    names = [name for name in GENERATORS if name not in skip]
    choices = Choices(names, only or (COLD, *CHANGES, SERVED), runs, shrink)
    click.echo(table.HEADINGS)
    for case in cases or CASES:
        if case in BUILDS:
            groups = [list(results(case, choices))]
        else:
            groups = list(growth.groups(SCRATCH / case, runs, shrink))
        click.echo("\n".join(row for group in groups for row in table.rows(group)))


main()
