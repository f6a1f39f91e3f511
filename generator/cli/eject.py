"""`eject`."""

from pathlib import Path

import click

from generator.cli import options, terminal
from generator.output.project.eject import built_in, copy_out, template_name
from generator.problems import InputError, Place, one_line


@click.command(epilog="\b\nExample:\n  mines-odds eject components/footer.html")
@click.argument("name", required=False)
@options.content
def eject(name: str | None, content: Path) -> None:
    """Copy a built-in template into templates/, to edit. With no NAME, list them."""
    templates = built_in()
    if name is None:
        click.echo("\n".join(templates))
        return
    try:
        name = template_name(name, templates)
    except InputError as error:
        cause = one_line(f"{error.cause}. {error.remedy}")
        raise click.BadParameter(cause, param_hint="NAME") from None
    project = options.project_of(content)
    try:
        path = copy_out(project, name, templates[name])
    except InputError as error:
        terminal.stop([error.at(Place(str(project)))])
    click.echo(f"Wrote {path.as_posix()}, which now overrides the built-in template.")
