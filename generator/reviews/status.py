"""Finding each page's stamp, and how the page and its file stand with it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta

from generator.model.content import Content, PageFile
from generator.model.page import PageSpec, RenderedPage
from generator.model.review import (
    Change,
    FileReview,
    How,
    OldSource,
    Reads,
    Review,
    Stamp,
    Status,
    Untrue,
    stamp_file,
)
from generator.reviews.changes import changes, joined_lists, original_text

DUE_SOON = timedelta(14)
ADDRESSES_KEPT = 5


def match_stamps(content: Content, specs: Sequence[PageSpec]) -> dict[str, Stamp]:
    """By a page's key. A stamp whose file has gone passes to the page that has its address."""
    stamps = content.ledger.stamps
    own = {stamp_file(file.key): file.key for file in content.pages}
    matched = {key: stamps[name] for name, key in own.items() if name in stamps}
    orphans = {
        address.casefold(): stamp
        for name, stamp in stamps.items()
        if name not in own
        for address in stamp.addresses
    }
    for spec in specs if orphans else ():
        for address in (spec.address, *spec.aliases):
            if address.casefold() in orphans:
                matched.setdefault(spec.file.key, orphans[address.casefold()])
    return matched


def due_date(file: PageFile) -> date | None:
    return file.review_in and file.review_in.after(file.last_reviewed)


def status_by_date(file: PageFile, today: date) -> Status:
    """The only way in which today's date reaches a page."""
    due = due_date(file)
    if due is None or today < due - DUE_SOON:
        return "ok"
    return "overdue" if today > due else "due-soon"


def review_page(
    content: Content,
    file: PageFile,
    stamp: Stamp | None,
    reads: Reads,
    untrue: Iterable[Untrue],
    today: date,
) -> Review:
    found = list(changes(content, stamp, reads, file.language)) if stamp else []
    since: list[Change] = []
    if stamp and file.review_in is None:
        # A post shows its stamp's figures, so only what the stamp lacks is unreviewed.
        since = [each for each in found if each.how is not How.NEW]
        since += joined_lists(content, stamp, reads)
        found = [each for each in found if each.how is How.NEW]
    if stamp and stamp.original != original_text(content, file) != "":
        found.append(Change(file.original, file.original, how=How.ORIGINAL))
    found += (Change("", "", each.condition, "", each.sides, How.UNTRUE) for each in untrue)
    status = "changed" if found else status_by_date(file, today)
    in_ledger = stamp is not None
    return Review(file.last_reviewed, due_date(file), status, tuple(found), in_ledger, tuple(since))


def review_files(
    content: Content, stamps: Mapping[str, Stamp], pages: Iterable[RenderedPage], today: date
) -> list[FileReview]:
    """In order of their due dates, with the dated posts last."""
    by_file: dict[str, list[RenderedPage]] = {}
    for page in pages:
        by_file.setdefault(page.key, []).append(page)
    reviews = [
        _review_file(content, content.files[key], key in stamps, members, today)
        for key, members in by_file.items()
    ]
    return sorted(reviews, key=lambda each: (each.review.due or date.max, each.key))


def _review_file(
    content: Content, file: PageFile, stamped: bool, pages: Sequence[RenderedPage], today: date
) -> FileReview:
    reads: dict[str, frozenset[str]] = {}
    for page in pages:
        for subject, names in page.reads.items():
            reads[subject] = reads.get(subject, names) | names
    found = tuple(dict.fromkeys(change for page in pages for change in page.review.changes))
    status = "changed" if found else status_by_date(file, today)
    since = pages[0].review.since
    return FileReview(
        file.name,
        file.key,
        pages[0].filled.title,
        pages[0].address,
        len(pages),
        Review(file.last_reviewed, due_date(file), status, found, stamped, since),
        reads,
        _old_sources(content, file, reads, today),
        tuple(dict.fromkeys(each for page in pages for each in page.filled.untrue)),
        tuple(page.address for page in pages[:ADDRESSES_KEPT]),
        file.language,
    )


def _old_sources(
    content: Content, file: PageFile, reads: Reads, today: date
) -> tuple[OldSource, ...]:
    games = (content.games[key] for key in reads if key in content.games)
    old = (
        OldSource(content.operators[game.operator_id].name, source.title, source.read_on)
        for game in games
        for source in game.sources
        if source.read_on and file.review_in and file.review_in.after(source.read_on) < today
        if any(source.supports.get(rule) == game.values.get(rule, "") for rule in reads[game.key])
    )
    return tuple(dict.fromkeys(old))
