"""`table`."""

from pathlib import Path

import click

from generator import content as contents
from generator import formatting
from generator.cli import options, terminal
from generator.locations import bundled
from generator.model.game import Game
from generator.problems import Problem, nearest, quoted
from generator.reading.addresses import slug
from generator.render import data


def find_operator(folder: Path, name: str) -> Game:
    """From the site in this folder; where there is none, from the starter's operators."""
    given = click.get_current_context().get_parameter_source("content")
    if given is click.core.ParameterSource.DEFAULT and not folder.exists():
        folder = bundled("content")
    problems: list[Problem] = []
    content = contents.load(folder, problems)
    if content is None:
        terminal.stop(problems)
    if slug(name) not in content.games:
        remedy = nearest(slug(name), content.games)
        raise click.UsageError(f"There is no operator {quoted(name)}. {remedy}")
    return content.games[slug(name)]


@click.command(epilog="\b\nExample:\n  mines-odds table spribe --mines 3 --format csv")
@click.argument("operator")
@click.option("--mines", type=int, help="Only this count of mines.")
@options.formats("text", "csv", "json")
@options.content
def table(operator: str, mines: int | None, form: str, content: Path) -> None:
    """Print a game's table. OPERATOR is an operator's id, or a game's key."""
    found = find_operator(content, operator)
    rules = found.rules
    if mines is not None and mines not in rules.mines:
        offered = f"{found.name} offers {formatting.span(rules.mines)} mines."
        raise click.BadParameter(offered, param_hint="--mines")
    cells = list(rules.cells()) if mines is None else rules.ladder(mines)
    if form == "text":
        click.echo(data.as_text(found, cells), nl=False)
    else:
        rows = data.rows(found, cells)
        click.echo(data.as_csv(rows) if form == "csv" else data.as_json(found, rows), nl=False)
