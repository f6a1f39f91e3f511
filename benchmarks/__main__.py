"""Runs the generators in turn, and prints the results as Markdown."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import click

from benchmarks import browser, peers, work
from benchmarks.measure import Build, append, verify
from benchmarks.projects import GENERATORS
from generator.locations import bundled

SCRATCH = Path(tempfile.gettempdir(), "mines-odds-bench")
CASES = ("tables", "many-tables", "prose", "starter")
Prepare = Callable[[str, Build], None]


def lay_out(case: str, pages: work.Work, names: list[str]) -> dict[str, Build]:
    """Writes each generator's project, builds it once, and checks the result."""
    builds = {}
    for name in names:
        build = builds[name] = Build(SCRATCH / case / name, GENERATORS[name].command)
        shutil.rmtree(build.folder, ignore_errors=True)
        for path, text in GENERATORS[name].files(pages).items():
            (build.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (build.folder / path).write_text(text)
        build.seconds()
        verify(build.folder / "out", pages)
    return builds


def cold(_name: str, build: Build) -> None:
    build.clear()


def edited(name: str, build: Build) -> None:
    append(build.folder / GENERATORS[name].pages / "page0.md", "One more sentence.")


def untouched(_name: str, _build: Build) -> None:
    pass


def spread(times: list[float]) -> str:
    return f"{median(times):.3f} | {min(times):.3f}–{max(times):.3f}"


def race(title: str, builds: dict[str, Build], prepare: Prepare, runs: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in builds}
    for _ in range(runs):
        for name, build in builds.items():
            prepare(name, build)
            times[name].append(build.seconds())
    memory = {}
    for name, build in builds.items():
        prepare(name, build)
        memory[name] = build.megabytes()
    for name in builds:
        slower, larger = median(times[name]) / median(times["Hugo"]), memory[name] / memory["Hugo"]
        figures = f"{spread(times[name])} | {slower:.2f} | {memory[name]:.0f} | {larger:.2f}"
        click.echo(f"| {title if name == 'Hugo' else ''} | {name} | {figures} |")


def starter(names: list[str], runs: int) -> None:
    """Against as many prose pages for the others."""
    ours = Build(SCRATCH / "starter/mines-odds", "mines-odds build --out out")
    shutil.rmtree(ours.folder, ignore_errors=True)
    shutil.copytree(bundled("content"), ours.folder / "content")
    ours.seconds()
    count = len(list((ours.folder / "out").rglob("*.html")))
    others = lay_out("starter", work.prose(count), [n for n in names if n in ("Hugo", "MkDocs")])
    race(f"the starter's {count} pages, cold", {**others, "mines-odds": ours}, cold, runs)
    race("the starter again", {**others, "mines-odds": ours}, untouched, runs)
    click.echo("\n| Wait | Median, s | Range, s |\n|---|--:|--:|")
    for title, times in browser.waits(ours.folder, runs).items():
        click.echo(f"| {title} | {spread(times)} |")


@click.command()
@click.argument("cases", nargs=-1, type=click.Choice(CASES))
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True)
@click.option("--skip", multiple=True, type=click.Choice(["Eleventy", "Pelican", "MkDocs"]))
def main(cases: tuple[str, ...], runs: int, skip: tuple[str, ...]) -> None:
    """Run every case, or those named."""
    os.environ["PATH"] = peers.install(SCRATCH)
    names = [name for name in GENERATORS if name not in skip]
    click.echo("| Work | Generator | Median, s | Range, s | ÷ Hugo | Peak, MB | ÷ Hugo |")
    click.echo("|---|---|--:|--:|--:|--:|--:|")
    for case in cases or CASES:
        if case == "starter":
            starter(names, runs)
        elif case == "prose":
            builds = lay_out(case, work.prose(1000), names)
            race("1,000 prose pages, cold", builds, cold, runs)
            race("one of them edited", builds, edited, runs)
            race("none edited", builds, untouched, runs)
        else:
            pages = work.tables(40 if case == "tables" else 400)
            race(
                f"{len(pages.tables):,} table pages, cold", lay_out(case, pages, names), cold, runs
            )


main()
