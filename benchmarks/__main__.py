"""Runs the cases that are asked for, and prints the results as Markdown."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks import browser, growth, peers, work
from benchmarks.changes import CHANGES
from benchmarks.projects import GENERATORS, OURS, YARDSTICK
from benchmarks.race import COLD, HEADINGS, race, spread
from benchmarks.sites import Site, Starter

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
CASES = (*BUILDS, "growth", "serve")


class Choices(NamedTuple):
    generators: Sequence[str]
    builds: Sequence[str]
    runs: int
    shrink: int


def rows(case: str, choices: Choices) -> Iterator[str]:
    builds = [each for each in BUILDS[case] if each in choices.builds]
    if not builds:
        return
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
    entrants = [sites.get(name) or Site(name, SCRATCH / case, pages) for name in names]
    yield from race(title, entrants, builds, choices.runs)


def waits(choices: Choices) -> browser.Waits:
    count, runs = PROSE_PAGES // choices.shrink, choices.runs
    folder = Site(OURS, SCRATCH / "serve", work.prose(count)).folder
    with browser.previewing(folder, f"--today {work.DAY}") as (tab, url):
        tab.goto(f"{url}page0/")
        found = browser.saves(tab, folder / "content/pages/page0.md", f"{count:,} pages", runs)
    folder = Starter(SCRATCH / "serve").folder
    with browser.previewing(folder) as (tab, url):
        for name, address in (("privacy.md", "privacy/"), ("index.md", "")):
            tab.goto(url + address)
            found |= browser.saves(tab, folder / "content/pages" / name, "the starter", runs)
        return found | browser.sessions(tab, url, runs)


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--only",
    multiple=True,
    type=click.Choice([COLD, *CHANGES]),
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
    os.environ["PATH"] = peers.install(SCRATCH)
    names = [name for name in GENERATORS if name not in skip]
    choices, cases = Choices(names, only or (COLD, *CHANGES), runs, shrink), cases or CASES
    if building := [case for case in cases if case in BUILDS]:
        click.echo(HEADINGS)
    for case in building:
        for row in rows(case, choices):
            click.echo(row)
    if "growth" in cases:
        click.echo(f"\n{growth.HEADINGS}")
        for row in growth.rows(SCRATCH / "growth", runs, shrink):
            click.echo(row)
    if "serve" in cases:
        click.echo("\n| Wait | Median, s | Range, s |\n|---|--:|--:|")
        for title, times in waits(choices).items():
            click.echo(f"| {title} | {spread(times)} |")


main()
