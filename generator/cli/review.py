"""`review`, `stamp` and `remind`."""

import os
import subprocess
import unicodedata
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import click

from generator import disk
from generator.build import pipeline
from generator.build.inputs import Inputs
from generator.cli import options, terminal
from generator.facts.site import Site
from generator.model.content import PageFile
from generator.model.review import FileReview
from generator.parsing.text import read_bytes
from generator.problems import Place, Problem, ProblemKind, failed, nearest, one_line, reporting
from generator.reviews import report
from generator.reviews.front_matter import without_date_conflict
from generator.reviews.stamping import stamp_files
from generator.reviews.warnings import untrue_problems

REPORTS = {"text": report.as_text, "json": report.as_json, "markdown": report.as_markdown}


def _reviewed_site(content: Path, today: date, **more: Any) -> Site:
    problems: list[Problem] = []
    inputs = replace(options.inputs(content, today), **more)
    return pipeline.collect_reviews(inputs, problems) or terminal.stop(problems)


@click.command(epilog="\b\nExample:\n  mines-odds review --format markdown")
@options.content
@options.today
@options.formats(*REPORTS)
def review(content: Path, today: date, form: str) -> None:
    """List every Markdown file by the date of its next review, with the figures that moved."""
    click.echo(REPORTS[form](_reviewed_site(content, today).file_reviews), nl=False)


@click.command(
    epilog="""\b
Examples:
  mines-odds stamp content/pages/index.md
  mines-odds stamp --changed --due --by NAME"""
)
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--changed", is_flag=True, help="Only the pages that are changed.")
@click.option("--due", is_flag=True, help="Only the pages that are due soon, or overdue.")
@click.option("--by", metavar="NAME", default="", help="The reviewer, whom each page then names.")
@click.option("--publish", is_flag=True, help="Also publish the drafts among them.")
@options.content
@options.today
def stamp(
    files: tuple[Path, ...],
    changed: bool,
    due: bool,
    by: str,
    publish: bool,
    content: Path,
    today: date,
) -> None:
    """Record that you reviewed these pages, or every page in these folders."""
    statuses = {"changed": changed, "due-soon": due, "overdue": due}
    if not (files or changed or due):
        raise click.UsageError("Name the pages or folders, or give --changed or --due.")
    problems: list[Problem] = []
    lock = disk.locked(content if content.is_dir() else Path())
    with reporting(problems, Place(str(content))), disk.explained(str(content)), lock:
        site = _planned_site(content, today)
        pages = _pages_by_path(site) if files else {}
        keys = {key for file in files for key in _named(file, pages, site, publish)}
        if changed or due:
            reviews = _reviewed_site(content, today).file_reviews
            wanted = _wanted([each for each in reviews if statuses.get(each.review.status)], keys)
            keys = keys & wanted if files else wanted
        chosen = _fresh_reviews(site, frozenset(keys))
        problems += (found for each in chosen for found in untrue_problems(each, "error"))
        if chosen and not problems:
            _write(stamp_files(site, chosen, " ".join(one_line(by).split()), publish))
    if problems:
        terminal.stop(problems)
    for each in chosen:
        click.echo(f"Stamped {Path(each.source)}: {today}.")
    if not chosen:
        hint = "" if changed or due else " Name a draft or a dated post by its file."
        click.echo(f"Nothing to stamp.{hint}")


def _planned_site(content: Path, today: date) -> Site:
    """Where a merge has left a page with two dates, this first settles on one."""
    problems: list[Problem] = []
    site = pipeline.plan_site(Inputs(content, today), problems)
    for name in {each.place.file for each in problems if each.kind is ProblemKind.MERGE_CONFLICT}:
        if (settled := without_date_conflict(data := read_bytes(name), name)) != data:
            disk.write(name, settled)
            site = None
    if site is None:
        problems.clear()
        site = pipeline.plan_site(Inputs(content, today), problems)
    return site if site and not failed(problems) else terminal.stop(problems)


def _pages_by_path(site: Site) -> dict[Path, list[PageFile]]:
    """Each page is under its own path, and that of every folder above it."""
    found: dict[Path, list[PageFile]] = {}
    for page in site.content.pages:
        own = _comparable(page.name)
        for path in (own, *own.parents):
            found.setdefault(path, []).append(page)
    return found


def _named(
    file: Path, pages: Mapping[Path, list[PageFile]], site: Site, with_drafts: bool
) -> list[str]:
    """A folder leaves out its drafts, and the dated posts that have their stamps."""
    content = site.content
    path = file if os.path.lexists(file) else content.folder / file
    found = pages.get(_comparable(path))
    if not found:
        remedy = nearest(str(file), (page.name for page in content.pages), "Name a Markdown file.")
        raise click.UsageError(f"{file} is not a page in {content.folder}. {remedy}")

    def is_left_out(page: PageFile) -> bool:
        if page.draft:
            return not with_drafts
        stamp = site.stamps.get(page.key)
        return page.review_in is None and stamp is not None and not stamp.damage

    is_folder = path.is_dir()
    return [page.key for page in found if not (is_folder and is_left_out(page))]


def _comparable(path: Path | str) -> Path:
    return Path(unicodedata.normalize("NFC", os.path.realpath(path)))


def _wanted(reviews: Sequence[FileReview], named: Set[str]) -> set[str]:
    """A dated post would lose the figures that have moved since, unless it is named."""
    kept = [each for each in reviews if each.review.since and each.key not in named]
    for each in kept:
        click.echo(f"Left {each.source}: to replace its figures with today's, name its file.")
    return {each.key for each in reviews} - {each.key for each in kept}


def _fresh_reviews(site: Site, keys: frozenset[str]) -> list[FileReview]:
    """What these pages print today. A page that is out is read as its readers get it."""
    waiting = keys & site.held_back
    found = [
        each
        for group, drafts in ((keys - waiting, False), (waiting, True))
        if group
        for each in _reviewed_site(
            site.content.folder, site.today, drafts=drafts, unstamped=keys
        ).file_reviews
        if each.key in group
    ]
    return sorted(found, key=lambda each: each.key)


def _write(files: Mapping[str, bytes | None]) -> None:
    for path, data in files.items():
        if data is None:
            Path(path).unlink(missing_ok=True)
        else:
            disk.write(path, data)


@click.command(epilog="\b\nExample:\n  GH_TOKEN=… mines-odds remind")
@options.content
@options.today
def remind(content: Path, today: date) -> None:
    """Open, update or close the GitHub issue that lists due pages. Needs gh."""
    click.echo(report.remind(_reviewed_site(content, today).file_reviews, _gh))


def _gh(arguments: Sequence[str], text: str) -> str:
    try:
        done = subprocess.run(
            ["gh", *arguments], input=text, capture_output=True, encoding="utf-8", check=False
        )
    except OSError:
        raise click.ClickException("gh cannot be run. Install the GitHub CLI.") from None
    if done.returncode:
        said = one_line(done.stderr).strip()
        raise click.ClickException(f"gh {' '.join(arguments[:2])} failed: {said}")
    return done.stdout
