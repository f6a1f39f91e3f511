"""What `stamp` writes: a page's new date, and the files of the ledger."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from generator.facts.snapshot import details_of, other_details_of
from generator.model.content import Content, PageFile
from generator.model.review import (
    FORMAT_1_STAMPS,
    LEDGER_FILE,
    LEDGER_FORMAT,
    LISTS,
    OTHER_GAMES,
    SETTINGS,
    TABLES_FOLDER,
    FileReview,
    Stamp,
    stamp_file,
)
from generator.parsing import front_matter, yaml_tree
from generator.parsing.text import clean, decode
from generator.problems import InputError
from generator.reviews.changes import is_format_1, original_text

Files = dict[str, bytes | None]  # by key, in the order of writing; None removes a file


def stamped(data: bytes, file: PageFile, today: date) -> bytes:
    """The same bytes, but for the value of `last_reviewed`. Its quotes stay."""
    decoded = decode(data, file.name)
    parts = front_matter.split(clean(decoded.text, file.name), file.name)
    values = {yaml_tree.key_name(str(key.value)): value for key, value in parts.tree([]).pairs}
    node, key_place = values["last_reviewed"], file.place("last_reviewed")
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", decoded.text)
    line, (start, end) = lines[node.place.line - 1], node.columns
    found = line.rfind(str(node.value), start, end)
    if found < 0 or node.place < key_place:
        cause = "the date is not written out after its key, on one line"
        example = "last_reviewed = 2026-09-23" if parts.is_toml else "last_reviewed: 2026-09-23"
        raise InputError(cause, f"Write it like “{example}”.", key_place)
    lines[node.place.line - 1] = f"{line[:found]}{today}{line[found + len(node.value) :]}"
    return decoded.encode("".join(lines))


def ledger_files(
    content: Content,
    stamps: Mapping[str, Stamp],
    reviewed: Sequence[FileReview],
    old_ledger: bytes,
) -> Files:
    """Stamps of different pages touch different files, or write the same bytes, so they merge."""
    files: Files = dict(_tables(content, reviewed))
    for file in reviewed:
        files[stamp_file(file.key)] = _stamp(content, file)
    keys = {file.key for file in reviewed}
    still_used = {stamp.file for key, stamp in stamps.items() if key not in keys}
    if any(is_format_1(stamp) for key, stamp in stamps.items() if key not in keys):
        # They move whole and are never edited, so that two branches migrate alike.
        if FORMAT_1_STAMPS not in still_used:
            files[FORMAT_1_STAMPS] = old_ledger
    else:
        files[FORMAT_1_STAMPS] = None
    files[LEDGER_FILE] = _encoded({"format": LEDGER_FORMAT})
    # The stamp of a renamed page leaves its old file.
    replaced = (stamps[key] for key in sorted(keys) if key in stamps)
    old = (each.file for each in replaced if not is_format_1(each) and each.file not in still_used)
    return {**dict.fromkeys(name for name in old if name not in files), **files}


def _stamp(content: Content, review: FileReview) -> bytes:
    """Every fact of each subject, so that a page which later reads more of it is covered."""
    file = content.files[review.key]
    games = [game for key, game in content.games.items() if key in review.reads]
    facts = {SETTINGS: content.settings.in_language(file.language).values}
    facts |= {game.key: {"name": game.name, **game.values} for game in games}
    details = {game.key: details_of(game) for game in games}
    if LISTS in review.reads:
        facts[LISTS] = dict.fromkeys(sorted(review.reads[LISTS]), "read")
    if OTHER_GAMES in review.reads and content.other_games:
        facts[OTHER_GAMES] = content.other_games.values
        details[OTHER_GAMES] = other_details_of(content.other_games)
    stamp = {
        "addresses": review.addresses,
        "original": original_text(content, file),
        "facts": facts,
        "details": file.review_in is None and details,
    }
    return _encoded({key: value for key, value in stamp.items() if value})


def _tables(content: Content, reviewed: Sequence[FileReview]) -> Iterator[tuple[str, bytes]]:
    """The cells that each source of a table vouches for, from its first stamp onwards."""
    for key, game in content.games.items():
        readings = {s.reading: s.supports["table"] for s in game.sources if s.names_table}
        if readings and any(key in file.reads for file in reviewed):
            yield f"{TABLES_FOLDER}/{key}.json", _encoded(readings)


def _encoded(document: Mapping[str, object]) -> bytes:
    """JSON with a line for each game, which keeps a diff readable."""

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
