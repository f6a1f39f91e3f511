"""`init`."""

import os
from pathlib import Path

import click

from generator.cli import options, terminal
from generator.formatting import counted
from generator.output import disk
from generator.output.project.language import Content
from generator.output.project.starter import starter
from generator.problems import Place, Problem, reporting
from generator.reading.language_tags import language_tag

NEXT = """\
Wrote {count} files in {folder}. Next:

  cd {folder}
  mines-odds serve

The "Last reviewed" stamps are the starter's, not yours. Before you publish, read each page,
check its sources, and run: mines-odds stamp content/pages"""


@click.command(
    epilog="""\b
Examples:
  mines-odds init my-site
  mines-odds init meu-site --language pt-BR"""
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--language",
    metavar="TAG",
    callback=options.read_with(language_tag, str),
    help="The site's language, if not English.",
)
def init(folder: Path, language: str) -> None:
    """Start a site of your own: content, a README and GitHub workflows."""
    problems: list[Problem] = []
    project = starter(language)
    files = {folder / name: data for name, data in project.files().items()}
    with reporting(problems, Place(str(folder))), disk.explained(str(folder)):
        parents = {parent for path in files for parent in path.parents}
        taken = [path for path in files if os.path.lexists(path)]
        taken += [path for path in parents if os.path.lexists(path) and not path.is_dir()]
        remedy = "Move it, or choose an empty folder."
        problems += [Problem(Place(str(path)), "this already exists", remedy) for path in taken]
        for path, data in () if problems else files.items():
            disk.create(path, data)
    if problems:
        terminal.stop(problems)
    click.echo(NEXT.format(count=len(files), folder=folder))
    if language.partition("-")[0] not in ("", "en") and project.content.untranslated:
        click.echo(f"\n{_left_in_english(project.content, language)}")


def _left_in_english(content: Content, language: str) -> str:
    if language in content.offered:
        pages = content.untranslated
        heading = (
            f"Left in English, with no {language} translation ({counted(len(pages), 'page')}):"
        )
        return "\n  ".join([heading, *pages])
    offered = f" It has pages in: {', '.join(content.offered)}." if content.offered else ""
    return (
        f"The starter has no pages in {language}, so yours are in English: translate them before "
        f"you publish.{offered}"
    )
