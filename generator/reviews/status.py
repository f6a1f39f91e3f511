"""Finding each page's stamp, and how the page and its file stand with it."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from generator.languages.language import Language
from generator.model.content import Content, PageFile
from generator.model.page import PageSpec, RenderedPage
from generator.model.printed import PrintedValue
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
from generator.reviews.moved import differences, figure_changes, moved

DUE_SOON = timedelta(14)
ADDRESSES_KEPT = 5


def match_stamps(content: Content, specs: Sequence[PageSpec]) -> dict[str, Stamp]:
    """By a page's key. A stamp follows its page to a new name, by its words or by its address."""
    free = dict(content.ledger.stamps)
    own_names = {stamp_file(file.key) for file in content.pages}
    matched: dict[str, Stamp] = {}

    def give(file: PageFile, name: str | None) -> None:
        if name in free and file.key not in matched:
            matched[file.key] = free.pop(name)

    for file in content.pages:
        stamp = free.get(name := stamp_file(file.key))
        if stamp and (not stamp.words or set(stamp.words) & set(file.words)):
            give(file, name)
    by_words = {(each.reviewed, word): name for name, each in free.items() for word in each.words}
    for file in content.pages if by_words else ():
        for word in file.words:
            give(file, by_words.get((file.last_reviewed, word)))
    for file in content.pages:
        # A page may be rewritten whole, but a later post under an old one's name is another post.
        stamp = free.get(name := stamp_file(file.key))
        if stamp and (file.review_in or stamp.reviewed == file.last_reviewed):
            give(file, name)
    by_address = {
        address.casefold(): name
        for name, stamp in free.items()
        if name not in own_names
        for address in stamp.addresses
    }
    for spec in specs if by_address else ():
        for address in (spec.address, *spec.aliases):
            give(spec.file, by_address.get(address.casefold()))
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
    spec: PageSpec,
    stamp: Stamp | None,
    reads: Reads,
    printed: Sequence[PrintedValue],
    untrue: Iterable[Untrue],
    language: Language,
    today: date,
) -> Review:
    file = spec.file
    review = Review(file.last_reviewed, due_date(file), status_by_date(file, today), (), False)
    if stamp and stamp.damage:
        review = review._replace(changes=(Change("", "This page", "its stamp", how=How.DAMAGED),))
    elif stamp:
        review = _against_stamp(review, content, spec, stamp, reads, printed, language)
    false = (Change("", "", each.condition, "", each.sides, How.UNTRUE) for each in untrue)
    found = (*review.changes, *false)
    return review._replace(changes=found, status="changed") if found else review


def _against_stamp(
    review: Review,
    content: Content,
    spec: PageSpec,
    stamp: Stamp,
    reads: Reads,
    printed: Sequence[PrintedValue],
    language: Language,
) -> Review:
    file = spec.file
    found = list(changes(content, stamp, reads, file.language))
    since: list[Change] = []
    if file.review_in is None:
        # A post shows its stamp's figures, so only what the stamp lacks is unreviewed.
        since = [each for each in found if each.how is not How.NEW]
        since += joined_lists(content, stamp, reads)
        found = [each for each in found if each.how is How.NEW]
        review = review._replace(last_reviewed=stamp.reviewed or file.last_reviewed)
    # A stamp of format 1 or 2 has no values, and judges by the rules alone.
    values = stamp.values
    differing = {} if values is None else differences(printed, values.get(spec.name_in_stamp, {}))
    sentences = (
        moved(spec.address, printed, differing, found, language) if differing or found else ()
    )
    review = review._replace(moved=tuple(dict.fromkeys(sentences)))
    found = found or list(dict.fromkeys(figure_changes(printed, differing, language)))
    if stamp.original != original_text(content, file) != "":
        found.append(Change(file.original, file.original, how=How.ORIGINAL))
    # A date that was typed over the stamp's is not its reviewer's.
    by = stamp.by if stamp.reviewed == review.last_reviewed else ""
    return review._replace(changes=tuple(found), in_ledger=True, since=tuple(since), reviewed_by=by)


def review_files(content: Content, pages: Iterable[RenderedPage], today: date) -> list[FileReview]:
    """In order of their due dates, with the dated posts last."""
    by_file: dict[str, list[RenderedPage]] = {}
    for page in pages:
        by_file.setdefault(page.key, []).append(page)
    reviews = [
        _review_file(content, content.files[key], members, today)
        for key, members in by_file.items()
    ]
    return sorted(reviews, key=lambda each: (each.review.due or date.max, each.key))


def _review_file(
    content: Content, file: PageFile, pages: Sequence[RenderedPage], today: date
) -> FileReview:
    read: dict[str, set[str]] = {}
    for page in pages:
        for subject, names in page.reads.items():
            read.setdefault(subject, set()).update(names)
    reads = {subject: tuple(sorted(names)) for subject, names in read.items()}
    found = tuple(dict.fromkeys(change for page in pages for change in page.review.changes))
    review = pages[0].review._replace(
        status="changed" if found else status_by_date(file, today),
        changes=found,
        moved=tuple(each for page in pages for each in page.review.moved),
    )
    return FileReview(
        file.name,
        file.key,
        pages[0].filled.title,
        pages[0].address,
        len(pages),
        review,
        reads,
        _old_sources(content, file, reads, today),
        tuple(dict.fromkeys(each for page in pages for each in page.filled.untrue)),
        tuple(page.address for page in pages[:ADDRESSES_KEPT]),
        file.language,
        {page.name_in_stamp: page.values for page in reversed(pages) if page.values},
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
