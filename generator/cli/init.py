"""`init`."""

import os
from pathlib import Path

import click

from generator.cli import terminal
from generator.output import disk
from generator.output.starter import starter_files
from generator.problems import Place, Problem, reporting

NEXT = """\
Wrote {count} files in {folder}. Next:

  cd {folder}
  mines-odds serve

The "Last reviewed" stamps are the starter's, not yours. Before you publish, read each page,
check its sources, and run: mines-odds stamp content/pages"""


@click.command(epilog="\b\nExample:\n  mines-odds init my-site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(folder: Path) -> None:
    """Start a site of your own: content, a README and GitHub workflows."""
    problems: list[Problem] = []
    with reporting(problems, Place(str(folder))), disk.explained(str(folder)):
        files = {folder / name: data for name, data in starter_files().items()}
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
