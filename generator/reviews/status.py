"""How a page, and the file that makes it, stand with their review."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from generator.model.content import Content, PageFile
from generator.model.operator import RULE_NAMES
from generator.model.review import Change, FileReview, OldSource, Reads, Recorded, Review, Status
from generator.problems import Place, Problem

DUE_SOON = timedelta(14)
TIME_ZONES = timedelta(1)  # a publisher's own date may be a day ahead of UTC


class Member(NamedTuple):
    title: str
    address: str
    reads: Reads


def review_page(content: Content, file: PageFile, reads: Reads, today: date) -> Review:
    due = (file.review_in or content.settings.review_in).after(file.last_reviewed)
    recorded = content.ledger.get(file.key)
    changes = () if recorded is None else tuple(_changes(content, recorded, reads))
    status: Status = "ok"
    if changes:
        status = "changed"
    elif today >= due - DUE_SOON:
        status = "overdue" if today > due else "due-soon"
    return Review(file.last_reviewed, due, status, changes, recorded is not None)


def review_file(
    content: Content, file: PageFile, members: Sequence[Member], today: date
) -> FileReview:
    reads: dict[str, frozenset[str]] = {}
    for member in members:
        for key, rules in member.reads.items():
            reads[key] = reads.get(key, rules) | rules
    old = dict.fromkeys(
        OldSource(content.operators[key].name, source.title, source.read_on)
        for key, rules in reads.items()
        for rule in sorted(rules)
        for source in content.operators[key].supporting(rule)
        if source.read_on and file.review_in and file.review_in.after(source.read_on) < today
    )
    first = members[0] if members else Member(file.key, "/", {})
    review = review_page(content, file, reads, today)
    return FileReview(
        file.name, file.key, *first[:2], len(members), review, tuple(sorted(reads)), tuple(old)
    )


def _changes(content: Content, recorded: Recorded, reads: Reads) -> Iterator[Change]:
    for key in sorted(reads):
        operator, then = content.operators[key], recorded.get(key)
        if then is None:
            yield Change(key, operator.name)
        elif then != operator.values:
            for rule in RULE_NAMES:
                now = operator.values[rule]
                if rule in reads[key] and then.get(rule, now) != now:
                    yield Change(key, operator.name, rule, then[rule], now)


def review_problems(content: Content, reviews: Sequence[FileReview], today: date) -> list[Problem]:
    problems = []
    files = {file.key: file for file in content.pages}
    dates: list[tuple[date | None, Place]] = []
    for each in reviews:
        file, review = files[each.key], each.review
        place = file.place("last_reviewed")
        remedy = f"Review it, then run “mines-odds stamp {each.source}”."
        if review.status == "changed":
            cause = f"changed since its review: {'; '.join(map(str, review.changes[:5]))}"
            problems.append(Problem(place, cause, remedy, "warning"))
        elif review.status == "overdue":
            problems.append(
                Problem(place, f"overdue: it was due on {review.due}", remedy, "warning")
            )
        dates += [(file.last_reviewed, place), (file.published, file.place("published"))]
    dates += [(s.read_on, s.place) for o in content.operators.values() for s in o.sources]
    return problems + [
        Problem(place, f"{day} is in the future", "Give the day on which it happened.", "warning")
        for day, place in dates
        if day and day > today + TIME_ZONES
    ]
