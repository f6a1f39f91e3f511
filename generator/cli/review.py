"""`review`, `stamp` and `remind`."""

import os
import subprocess
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from generator import disk, limits
from generator.build import pipeline
from generator.build.inputs import Inputs
from generator.cli import options, terminal
from generator.facts.site import Site
from generator.model.review import LEDGER_FILE, FileReview
from generator.parsing.text import read_bytes
from generator.problems import Place, Problem, nearest, one_line, reporting
from generator.reviews import report
from generator.reviews.stamping import ledger_files, stamped
from generator.reviews.warnings import untrue_problems

REPORTS = {"text": report.as_text, "json": report.as_json, "markdown": report.as_markdown}


def _reviewed_site(inputs: Inputs) -> Site:
    problems: list[Problem] = []
    inputs = replace(inputs, bytecode_folder=options.bytecode_folder())
    return pipeline.collect_reviews(inputs, problems) or terminal.stop(problems)


@click.command(epilog="\b\nExample:\n  mines-odds review --format markdown")
@options.content
@options.today
@options.formats(*REPORTS)
def review(content: Path, today: date, form: str) -> None:
    """List every Markdown file by the date of its next review."""
    click.echo(REPORTS[form](_reviewed_site(Inputs(content, today)).file_reviews), nl=False)


@click.command(epilog="\b\nExample:\n  mines-odds stamp content/pages/index.md")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.content
@options.today
def stamp(files: tuple[Path, ...], content: Path, today: date) -> None:
    """Record that you reviewed these pages, or every page in these folders."""
    problems: list[Problem] = []
    lock = disk.locked(content if content.is_dir() else Path())
    with reporting(problems, Place(str(content))), disk.explained(str(content)), lock:
        inputs = Inputs(content, today, drafts=True)
        site = _reviewed_site(inputs)
        reviews = site.file_reviews
        keys = frozenset(key for file in files for key in _named(file, site))
        if any(site.content.files[key].review_in is None for key in keys & site.stamps.keys()):
            # A post that is frozen afresh must be read against today's rules.
            reviews = _reviewed_site(replace(inputs, unstamped=keys)).file_reviews
        chosen = [each for each in reviews if each.key in keys]
        problems += (found for each in chosen for found in untrue_problems(each, "error"))
        if not problems:
            _write_stamps(site, chosen, today)
    if problems:
        terminal.stop(problems)


def _named(file: Path, site: Site) -> list[str]:
    """A folder leaves out its drafts, and the dated posts that have their stamps."""
    content = site.content
    path = file if os.path.lexists(file) else content.folder / file
    real = _comparable(path)
    found = [page for page in content.pages if _comparable(page.name).is_relative_to(real)]
    if not found:
        remedy = nearest(str(file), (page.name for page in content.pages), "Name a Markdown file.")
        raise click.UsageError(f"{file} is not a page in {content.folder}. {remedy}")
    frozen = {page.key for page in found if page.review_in is None} & site.stamps.keys()
    return [p.key for p in found if not (path.is_dir() and (p.draft or p.key in frozen))]


def _comparable(path: Path | str) -> Path:
    return Path(unicodedata.normalize("NFC", os.path.realpath(path)))


def _write_stamps(site: Site, chosen: Sequence[FileReview], today: date) -> None:
    content = site.content
    pages = [content.files[each.key] for each in sorted(chosen, key=lambda each: each.key)]
    redated = {Path(page.name): stamped(read_bytes(page.name), page, today) for page in pages}
    marker = content.folder / LEDGER_FILE
    old_ledger = read_bytes(marker, limits.LEDGER_BYTES) if marker.exists() else b""
    ledger = ledger_files(content, site.stamps, chosen, old_ledger) if chosen else {}
    # The ledger goes last: if this stops half-way, a changed page stays flagged.
    for path, data in {**redated, **{content.folder / k: v for k, v in ledger.items()}}.items():
        if data is None:
            path.unlink(missing_ok=True)
        else:
            disk.write(path, data)
    for path in redated:
        click.echo(f"Stamped {path}: {today}.")
    if not redated:
        click.echo("Nothing to stamp. Name a draft or a dated post by its file.")


@click.command(epilog="\b\nExample:\n  GH_TOKEN=… mines-odds remind")
@options.content
@options.today
def remind(content: Path, today: date) -> None:
    """Open, update or close the GitHub issue that lists due pages. Needs gh."""
    click.echo(report.remind(_reviewed_site(Inputs(content, today)).file_reviews, _gh))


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
