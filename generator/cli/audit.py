"""`audit`."""

import sys
from pathlib import Path

import click

from generator.audit import compare, precision, report
from generator.cli import options, terminal
from generator.cli.table import find_operator
from generator.odds import board
from generator.problems import InputError, Place, Problem, ProblemKind, failed, reporting
from generator.reading.tables import Table, read_table
from generator.reading.tables.blanks import Offers, on_board
from generator.reading.text import read_text

MARKS = {"point": ".", "comma": ","}


@click.command(
    epilog="""\b
Examples:
  mines-odds audit their-chart.csv
  mines-odds audit their-chart.csv --operator stake --format json"""
)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--operator", metavar="ID", help="Compare with this operator; otherwise infer.")
@click.option(
    "--tiles", type=click.IntRange(board.MIN_TILES, board.MAX_TILES), help="The board's size."
)
@click.option("--decimal-mark", type=click.Choice(list(MARKS)), help="If the file cannot show it.")
@options.formats("text", "json")
@options.content
def audit(
    file: Path,
    operator: str | None,
    tiles: int | None,
    decimal_mark: str | None,
    form: str,
    content: Path,
) -> None:
    """Check someone else's table of multipliers (CSV, Markdown, JSON or a script)."""
    if operator and tiles:
        raise click.UsageError("An operator has its own board: drop --tiles or --operator.")
    rules = find_operator(content, operator).rules if operator else None
    if rules and rules.rtp is None:
        raise click.UsageError("That operator's RTP is unpublished: drop --operator to infer one.")
    offers = rules.offers if rules else on_board(tiles) if tiles else None
    table = _read(file, MARKS.get(decimal_mark or ""), offers)
    fit = None
    if rules is None:
        fit = compare.infer(table.entries, tiles)
        rules = fit.rules
    result = report.Audit(table, rules, fit, compare.differences(table.entries, rules))
    click.echo((report.as_json if form == "json" else report.as_text)(result), nl=False)
    sys.exit(1 if result.differences else 0)


def _read(file: Path, mark: str | None, offers: Offers | None) -> Table:
    problems: list[Problem] = []
    with reporting(problems, Place(str(file))):
        table = read_table(read_text(file, str(file)), str(file), problems, mark, offers)
        if not failed(problems) and not table.entries:
            problems.clear()  # that every cell is blank needs saying only once
            raise InputError("the table holds no multiplier", "Give it at least one.")
        if not failed(problems):
            terminal.show(problems)
            return table._replace(entries=list(map(precision.without_noise, table.entries)))
    return terminal.stop(map(_with_option, problems))


def _with_option(problem: Problem) -> Problem:
    if problem.kind is ProblemKind.AMBIGUOUS_NUMBER:
        return problem._replace(remedy=f"{problem.remedy} Or pass --decimal-mark.")
    return problem
