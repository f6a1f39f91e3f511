"""`review`, `stamp` and `remind`."""

import os
import subprocess
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from generator import pipeline
from generator.cli import options, terminal
from generator.model.content import Content
from generator.model.review import LEDGER_FILE, FileReview
from generator.output import disk
from generator.problems import Place, Problem, nearest, one_line, reporting
from generator.reading.text import read_bytes
from generator.reviews import issue, report
from generator.reviews.ledger import ledger
from generator.reviews.stamp import stamped

REPORTS = {"text": report.as_text, "json": report.as_json, "markdown": report.as_markdown}


def _survey(content: Path, today: date) -> tuple[Content, list[FileReview]]:
    problems: list[Problem] = []
    return pipeline.survey(pipeline.Inputs(content, today), problems) or terminal.stop(problems)


@click.command(epilog="\b\nExample:\n  mines-odds review --format markdown")
@options.content
@options.today
@options.formats(*REPORTS)
def review(content: Path, today: date, form: str) -> None:
    """List every Markdown file by the date of its next review."""
    click.echo(REPORTS[form](_survey(content, today)[1]), nl=False)


@click.command(epilog="\b\nExample:\n  mines-odds stamp content/pages/index.md")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.content
@options.today
def stamp(files: tuple[Path, ...], content: Path, today: date) -> None:
    """Record that you reviewed these pages, or every page in these folders."""
    problems: list[Problem] = []
    with reporting(problems, Place(str(content))), disk.explained(str(content)):
        with disk.locked(content if content.is_dir() else Path()):
            site, reviews = _survey(content, today)
            chosen = {each.key: each for file in files for each in _named(file, content, reviews)}
            new = {
                Path(page.name): stamped(read_bytes(page.name), page, today)
                for page in site.pages
                if page.key in chosen
            }
            # The ledger goes last: if this stops half-way, a changed page stays flagged.
            for path, data in {**new, content / LEDGER_FILE: ledger(site, chosen.values())}.items():
                disk.rewrite(path, data)
        for path in new:
            click.echo(f"Stamped {path}: {today}.")
    if problems:
        terminal.stop(problems)


def _named(file: Path, content: Path, reviews: Sequence[FileReview]) -> list[FileReview]:
    real = os.path.realpath(file if os.path.lexists(file) else content / file)
    found = [each for each in reviews if Path(os.path.realpath(each.source)).is_relative_to(real)]
    if not found:
        remedy = nearest(str(file), (each.source for each in reviews), "Name a Markdown file.")
        raise click.UsageError(f"{file} is not a page in {content}. {remedy}")
    return found


@click.command(epilog="\b\nExample:\n  GH_TOKEN=… mines-odds remind")
@options.content
@options.today
def remind(content: Path, today: date) -> None:
    """Open, update or close the GitHub issue that lists due pages. Needs gh."""
    click.echo(issue.remind(_survey(content, today)[1], _gh))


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
