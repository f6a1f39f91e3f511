"""`upgrade`."""

from difflib import unified_diff
from pathlib import Path

import click

from generator import __version__
from generator.cli import options, terminal
from generator.output.project import origins
from generator.output.project.upgrade import Change, Notice, Reason, Upgrade, plan_upgrade
from generator.problems import InputError, Place, one_line

UP_TO_DATE = f"""\
The project already has this build of mines-odds {__version__}. To take a later one, install it and
run this again."""
NEXT = """\
Next, run these, and commit:
  pip install -r requirements.txt
  mines-odds check"""
HOW_TO_COMPARE = """\
--diff shows how each differs from its original. A file of yours is listed until it matches, or
until you run: mines-odds upgrade --keep FILE"""


@click.command(
    epilog="""\b
Examples:
  mines-odds upgrade --dry-run
  mines-odds upgrade --keep .github/workflows/deploy.yml"""
)
@options.content
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--diff", is_flag=True, help="Compare the files left alone with their originals.")
@click.option(
    "--keep",
    "kept",
    metavar="FILE",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Stop listing this file until its original moves again.",
)
def upgrade(content: Path, dry_run: bool, diff: bool, kept: tuple[Path, ...]) -> None:
    """Bring a project's vendored program, pins and workflows up to this version."""
    project = options.project_of(content)
    try:
        plan = plan_upgrade(project, content, kept)
        if not dry_run:
            plan.apply()
    except InputError as error:
        terminal.stop([error.at(Place(str(project.absolute())))])
    _show(plan, dry_run, diff)


def _show(plan: Upgrade, dry_run: bool, diff: bool) -> None:
    changes = [change for change in plan.changes if change.name != origins.NAME]
    if not changes:
        click.echo(UP_TO_DATE)
    elif dry_run:
        click.echo(f"Upgrading to mines-odds {__version__} would:")
    else:
        click.echo(f"Upgraded to mines-odds {__version__}:")
    for change in plan.changes:
        click.echo(f"  {_verb(change):8} {change.name}")
    for name, before, after in changes if dry_run else ():
        if not name.endswith(".whl"):
            _show_difference(name, before, after)
    _show_notices(plan.notices, diff)
    if dry_run:
        click.echo("\nThis was a dry run: nothing was changed.")
    elif changes:
        click.echo(f"\n{NEXT}")


def _verb(change: Change) -> str:
    if change.before is None:
        return "add"
    return "remove" if change.after is None else "update"


def _show_notices(notices: list[Notice], diff: bool) -> None:
    left_alone = [each for each in notices if each.reason is not Reason.NEW]
    if left_alone:
        click.echo("\nLeft alone:")
    for notice in left_alone:
        click.echo(one_line(f"  {notice.name}: {notice.reason.value} {notice.detail}".rstrip()))
    if new := [each.name for each in notices if each.reason is Reason.NEW]:
        click.echo("\nNew in the starter, and not added; “mines-odds init DIR” writes a copy:")
        click.echo("\n".join(f"  {name}" for name in new))
    if diff:
        for notice in notices:
            if notice.original is not None:
                _show_difference(notice.name, notice.yours, notice.original)
    elif any(notice.yours is not None for notice in notices):
        click.echo(f"\n{HOW_TO_COMPARE}")


def _show_difference(name: str, before: bytes | None, after: bytes | None) -> None:
    old, new = ((data or b"").decode(errors="replace").splitlines() for data in (before, after))
    lines = unified_diff(old, new, f"{name} (yours)", f"{name} ({__version__})", lineterm="")
    click.echo("\n" + "\n".join(map(one_line, lines)))
