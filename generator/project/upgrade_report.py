"""What an upgrade changed, or would change, and what it left alone."""

from collections.abc import Iterator
from difflib import unified_diff

from generator import __version__
from generator.problems import one_line
from generator.project import provenance
from generator.project.upgrade import Change, Notice, Reason, Upgrade

UP_TO_DATE = f"""\
The project already has this build of mines-odds {__version__}. To take a later one, install it and
run this again."""
AFTER_UPGRADE = """\
Next, run these, and commit:
  pip install -r requirements.txt
  mines-odds check"""
HOW_TO_COMPARE = """\
--diff shows how each differs from its original. A file of yours is listed until it matches, or
until you run: mines-odds upgrade --keep FILE"""


def as_lines(plan: Upgrade, dry_run: bool, diff: bool) -> Iterator[str]:
    changes = [change for change in plan.changes if change.name != provenance.NAME]
    if not changes:
        yield UP_TO_DATE
    elif dry_run:
        yield f"Upgrading to mines-odds {__version__} would:"
    else:
        yield f"Upgraded to mines-odds {__version__}:"
    for change in plan.changes:
        yield f"  {_verb(change):8} {change.name}"
    for name, before, after in changes:
        if dry_run and not name.endswith(".whl"):
            yield _difference(name, before, after)
    yield from _notices(plan.notices, diff)
    if dry_run:
        yield "\nThis was a dry run: nothing was changed."
    elif changes:
        yield f"\n{AFTER_UPGRADE}"


def _verb(change: Change) -> str:
    if change.before is None:
        return "add"
    return "remove" if change.after is None else "update"


def _notices(notices: list[Notice], diff: bool) -> Iterator[str]:
    left_alone = [each for each in notices if each.reason is not Reason.NEW]
    if left_alone:
        yield "\nLeft alone:"
    for notice in left_alone:
        yield one_line(f"  {notice.name}: {notice.reason.value} {notice.detail}".rstrip())
    if new := [each.name for each in notices if each.reason is Reason.NEW]:
        yield "\nNew in the starter, and not added; “mines-odds init DIR” writes a copy:"
        yield from (f"  {name}" for name in new)
    if diff:
        for notice in notices:
            if notice.original is not None:
                yield _difference(notice.name, notice.yours, notice.original)
    elif any(notice.yours is not None for notice in notices):
        yield f"\n{HOW_TO_COMPARE}"


def _difference(name: str, before: bytes | None, after: bytes | None) -> str:
    old, new = ((data or b"").decode(errors="replace").splitlines() for data in (before, after))
    lines = unified_diff(old, new, f"{name} (yours)", f"{name} ({__version__})", lineterm="")
    return "\n" + "\n".join(map(one_line, lines))
