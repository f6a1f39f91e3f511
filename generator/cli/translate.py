"""`translate`."""

from pathlib import Path

import click

from generator import content as contents
from generator.cli import options, terminal
from generator.formatting import counted
from generator.output import disk
from generator.problems import InputError, Place, Problem, reporting
from generator.reading.language_tags import language_tag
from generator.reading.text import read_bytes
from generator.render.template_files import TemplateFiles


@click.command(epilog="\b\nExample:\n  mines-odds translate de")
@click.argument("tag", metavar="LANGUAGE")
@options.content
def translate(tag: str, content: Path) -> None:
    """Write a language's catalogue for you to fill in, or add the messages that yours lacks."""
    from generator.languages.own_catalogue import lacking_messages  # Babel is slow to import

    try:
        tag = language_tag(tag)
    except InputError as error:
        raise click.BadParameter(f"{error.cause}. {error.remedy}", param_hint="LANGUAGE") from None
    problems: list[Problem] = []
    site = contents.load(content, problems) or terminal.stop(problems)
    present = site.catalogues.get(tag.lower())
    path = Path(present.place.file) if present else content / "languages" / f"{tag}.po"
    with reporting(problems, Place(str(path))), disk.explained(str(path)):
        if path.exists() and not present:
            terminal.stop(problems)  # it could not be read, and must not be replaced
        text, count = lacking_messages(site, tag, TemplateFiles(content).own_sources(".html"))
        path.parent.mkdir(exist_ok=True)
        disk.rewrite(path, _extended(path, text) if present else text.encode())
        click.echo(f"Wrote {counted(count, 'message')} to {path}. Fill in each one that you want.")
        return
    terminal.stop(problems)


def _extended(path: Path, text: str) -> bytes:
    """The file's own bytes, and then `text` with the file's own line ends."""
    data = read_bytes(path)
    try:
        line_end = "\r\n" if "\r\n" in data.decode() else "\n"
    except UnicodeDecodeError:
        raise InputError("the catalogue is not UTF-8", "Save it as UTF-8.") from None
    return data + f"\n{text}".replace("\n", line_end).encode() if text else data
