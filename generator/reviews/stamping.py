"""The files that `stamp` writes."""

import json
from collections.abc import Iterator, Mapping, Sequence, Set

from generator import limits
from generator.facts.site import Site
from generator.facts.snapshot import details_of, other_details_of
from generator.model.content import Content
from generator.model.history import ON
from generator.model.review import (
    FORMAT_1_STAMPS,
    LEDGER_FILE,
    LEDGER_FORMAT,
    LISTS,
    OTHER_GAMES,
    SETTINGS,
    TABLES_FOLDER,
    FileReview,
    stamp_digest,
    stamp_file,
)
from generator.parsing.text import read_bytes
from generator.reviews.changes import is_format_1, original_text
from generator.reviews.front_matter import stamped

Files = dict[str, bytes | None]  # by path, in the order of writing; None removes a file


def stamp_files(
    site: Site, reviewed: Sequence[FileReview], by: str = "", publish: bool = False
) -> Files:
    """In an order that leaves no page saying more than is true, wherever it is cut short.

    A dated post shows its stamp's date, so its stamp goes first. Any other page's goes last,
    so that it stays flagged. Stamps of different pages touch different files, so they merge.
    """
    content = site.content
    pages = {each.key: content.files[each.key] for each in reviewed}
    stamps = {each.key: _stamp(site, each, by) for each in reviewed}
    posts = {stamp_file(key): stamps[key] for key in pages if pages[key].review_in is None}
    first, last = _housekeeping(site, pages.keys())
    first |= {**dict(_tables(content, reviewed)), **posts}
    last = {stamp_file(key): stamps[key] for key in pages if stamp_file(key) not in posts} | last
    redated = {
        page.name: stamped(read_bytes(page.name), page, site.today, publish)
        for page in pages.values()
    }

    def in_folder(files: Files) -> Files:
        return {str(content.folder / key): data for key, data in files.items()}

    return in_folder(first) | redated | in_folder(last)


def _housekeeping(site: Site, keys: Set[str]) -> tuple[Files, Files]:
    """What must be moved before these pages' stamps are written, and what can go afterwards."""

    def held_by(key: str) -> bytes:
        return read_bytes(site.content.folder / key, limits.LEDGER_BYTES)

    written = {stamp_file(key) for key in keys}
    others = {key: stamp for key, stamp in site.stamps.items() if key not in keys}
    # A renamed page's stamp may lie where that of a new page belongs.
    first: Files = {
        stamp_file(key): held_by(stamp.file)
        for key, stamp in others.items()
        if stamp.file in written
    }
    format_1 = {stamp.file for stamp in others.values() if is_format_1(stamp)}
    if format_1 and FORMAT_1_STAMPS not in format_1:
        # They move whole and are never edited, so that two branches migrate alike.
        first[FORMAT_1_STAMPS] = held_by(format_1.pop())
    last: Files = {LEDGER_FILE: _encoded({"format": LEDGER_FORMAT})}
    if FORMAT_1_STAMPS not in {*first, *format_1}:
        last[FORMAT_1_STAMPS] = None
    # The stamp of a renamed page leaves its old file.
    in_use = {*written, *first, *(stamp.file for stamp in others.values())}
    replaced = (site.stamps[key] for key in sorted(keys) if key in site.stamps)
    last |= {s.file: None for s in replaced if not is_format_1(s) and s.file not in in_use}
    return first, last


def _stamp(site: Site, review: FileReview, by: str) -> bytes:
    """Every fact of each subject, so that a page which later reads more of it is covered."""
    content = site.content
    file = content.files[review.key]
    past = sorted(key for key in review.reads if ON in key)
    keys = (key for key in (*content.games, *past) if key in review.reads)
    games = [game for key in keys if (game := content.game(key))]
    facts = {SETTINGS: content.settings.in_language(file.language).values}
    facts |= {game.key: {"name": game.name, **game.values} for game in games}
    details = {game.key: details_of(game) for game in games}
    if LISTS in review.reads:
        facts[LISTS] = dict.fromkeys(sorted(review.reads[LISTS]), "read")
    if OTHER_GAMES in review.reads and content.other_games:
        facts[OTHER_GAMES] = content.other_games.values
        details[OTHER_GAMES] = other_details_of(content.other_games)
    fields = {
        "reviewed": str(site.today),
        "by": by,
        "addresses": review.addresses,
        "words": file.words,
        "original": original_text(content, file),
        "facts": facts,
        "details": file.review_in is None and details,
        # In sorted order, so that moving a sentence changes no line.
        "values": {
            name: dict(sorted(each.items())) for name, each in sorted(review.values.items())
        },
    }
    stamp = {key: value for key, value in fields.items() if value}
    return _encoded({"digest": stamp_digest(stamp), **stamp})


def _tables(content: Content, reviewed: Sequence[FileReview]) -> Iterator[tuple[str, bytes]]:
    """The cells that each source of a table vouches for, from its first stamp onwards."""
    for key, game in content.games.items():
        readings = {s.reading: s.supports["table"] for s in game.sources if s.names_table}
        if readings and any(key in file.reads for file in reviewed):
            yield f"{TABLES_FOLDER}/{key}.json", _encoded(readings)


def _encoded(document: Mapping[str, object]) -> bytes:
    """JSON with a line for each game and each page, which keeps a diff readable."""

    def lines(mapping: Mapping[str, object], indent: str) -> str:
        pairs = (f"\n{indent} {_dumped(key)}: {value}" for key, value in mapping.items())
        return "{" + ",".join(pairs) + f"\n{indent}}}"

    parts = {
        key: lines({name: _dumped(each) for name, each in part.items()}, " ")
        if isinstance(part, Mapping)
        else _dumped(part)
        for key, part in document.items()
    }
    return f"{lines(parts, '')}\n".encode()


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
