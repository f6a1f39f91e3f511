"""A translation computes the same figures as its original."""

import re
from collections.abc import Iterator

from generator.model.content import Content, PageFile
from generator.model.page import PageIndex
from generator.problems import Place, Problem, quoted

EXPRESSION = re.compile(r"`[^`\n]*`|(?<!\\)\{\{(.*?)\}\}|\{%-?(.*?)-?%\}")
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
ONLY_WORDS = re.compile(rf"(?:{STRING})(?:if.*?(?:else(?:{STRING}))?)*")


def check_translations(content: Content, index: PageIndex) -> Iterator[Problem]:
    for key in index.by_file:
        file = content.files[key]
        if file.original:
            yield from _compare(file, content.files[file.original])


def _compare(file: PageFile, original: PageFile) -> Iterator[Problem]:
    own, theirs = list(_expressions(file)), list(_expressions(original))
    remedy = "Use the same expressions in both, so that they give the same figures."
    for typed, place in _not_among(own, theirs):
        cause = f"{quoted(typed)} is not in the original, {original.name}"
        yield Problem(place, cause, remedy, "warning")
    for typed, place in _not_among(theirs, own):
        cause = f"the translation lacks {quoted(typed)}, which is at {place}"
        yield Problem(file.body_place, cause, remedy, "warning")


def _not_among(
    some: list[tuple[str, str, Place]], others: list[tuple[str, str, Place]]
) -> Iterator[tuple[str, Place]]:
    """A language may repeat a name more often or less, so each expression counts once."""
    seen = {meaning for meaning, _, _ in others}
    for meaning, typed, place in some:
        if meaning not in seen:
            seen.add(meaning)
            yield typed, place


def _expressions(file: PageFile) -> Iterator[tuple[str, str, Place]]:
    """Each one's meaning, its text and its place."""
    keys = ("title", "search_title", "description")
    lines = [(getattr(file, key), file.place(key)) for key in keys]
    lines += [(line, file.body_place.below(at)) for at, line in enumerate(file.body.split("\n"))]
    for line, place in lines:
        for found in EXPRESSION.finditer(line):
            if meaning := _meaning(found[1] or found[2] or ""):
                yield meaning, found[0], place


def _meaning(source: str) -> str:
    """Less its spacing and its prose. One that only chooses between words means nothing."""
    bare = re.sub(rf"({STRING})|\s+", lambda found: (found[1] or "").replace("'", '"'), source)
    if ONLY_WORDS.fullmatch(bare) or bare.startswith("as_typed("):
        return ""
    if bare.startswith("link("):
        return bare.partition(",")[0]
    return re.sub(rf"(?<=\w=)(?<!operator=)(?<!game=)(?<!folder=)(?:{STRING})", "…", bare)
