"""What a publisher is told about reviews that are wanted."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from generator.model.content import Content, PageFile
from generator.model.review import SETTINGS, FileReview, How, Stamp
from generator.problems import Level, Place, Problem, ProblemKind
from generator.reviews.changes import uncovered

TIME_ZONES = timedelta(1)  # a publisher's own date may be a day ahead of UTC
MOST_CHANGES = 5


def review_problems(
    content: Content, stamps: Mapping[str, Stamp], reviews: Sequence[FileReview], today: date
) -> list[Problem]:
    problems = [stamp.damage for stamp in content.ledger.stamps.values() if stamp.damage]
    dates: list[tuple[date | None, Place]] = []
    for each in reviews:
        file = content.files[each.key]
        if not file.is_reviewed:
            continue
        place = file.place("last_reviewed")
        remedy = f"Review it, then run “mines-odds stamp {_for_shell(each.source)}”."
        for cause, level, kind in _wanted(file, stamps.get(file.key), each, today):
            problems.append(Problem(place, cause, remedy, level, kind))
        problems += untrue_problems(each, "warning")
        dates.append((file.last_reviewed, place))
    dates += [(s.read_on, s.place) for game in content.games.values() for s in game.sources]
    return problems + [
        Problem(place, f"{day} is in the future", "Give the day on which it happened.", "warning")
        for day, place in dates
        if day and day > today + TIME_ZONES
    ]


def untrue_problems(file: FileReview, level: Level) -> Iterator[Problem]:
    for place, condition, sides in file.untrue:
        cause = f"changed: {condition} does not hold{sides and f' ({sides})'}"
        yield Problem(
            place, cause, "Rewrite the sentence and its condition.", level, ProblemKind.CHANGED
        )


def _wanted(
    file: PageFile, stamp: Stamp | None, each: FileReview, today: date
) -> Iterator[tuple[str, Level, ProblemKind]]:
    review = each.review
    if moved := [str(change) for change in review.changes if change.how is not How.UNTRUE]:
        cause = f"changed since its review: {'; '.join(moved[:MOST_CHANGES])}"
        yield cause, "warning", ProblemKind.CHANGED
    if review.due and review.due < today:
        yield f"overdue: it was due on {review.due}", "warning", ProblemKind.OVERDUE
    if stamp is None:
        if cause := _why_it_needs_a_stamp(file, each):
            yield cause, "warning", ProblemKind.UNSTAMPED
    elif review.last_reviewed != file.last_reviewed:
        cause = f"this post keeps the figures and the date of its stamp, {review.last_reviewed}"
        yield cause, "warning", ProblemKind.UNSTAMPED
    elif not stamp.damage and (missed := uncovered(stamp, each.reads)):
        cause = f"its stamp is of format 1, which does not cover {' or '.join(missed)}"
        yield cause, "note", ProblemKind.OTHER


def _why_it_needs_a_stamp(file: PageFile, each: FileReview) -> str:
    if any(names for subject, names in each.reads.items() if subject != SETTINGS):
        return "it reads rules and has no ledger entry, so a change would go unmarked"
    if file.original:
        return "this translation has no ledger entry, so it could go stale unmarked"
    return ""


def _for_shell(path: str) -> str:
    """Double quotes, where they will do, serve Windows' shells too."""
    if re.fullmatch(r"[\w@%+=:,./-]+", path):
        return path
    return shlex.quote(path) if re.search(r'["$`\\!%]', path) else f'"{path}"'
