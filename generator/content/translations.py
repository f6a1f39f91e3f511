"""Telling each page's language, and pairing `NAME.xx.md` with the page that it translates."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.model.content import PageFile
from generator.model.settings import Settings
from generator.problems import Place, Problem

LIKE_A_LANGUAGE = re.compile("[a-z]{2}(?:[-_][A-Za-z]{2})?")
# What a translation takes from its original, unless it says otherwise.
INHERITED = (
    *("each", "path", "slug", "review_in", "published", "ads", "layout", "author", "image"),
    *("tags", "related", "noindex", "params"),
)


def pair_translations(
    files: Sequence[PageFile], settings: Settings, problems: list[Problem]
) -> tuple[PageFile, ...]:
    tags = {tag.lower(): tag for tag in settings.languages} if settings.is_multilingual else {}
    by_stem = {file.key.rpartition(".")[0]: file for file in files}
    paired = []
    for file in files:
        stem, _, tag = file.key.rpartition(".")[0].rpartition(".")
        language = tags.get(tag.lower().replace("_", "-"))
        if language is None:
            if stem in by_stem and LIKE_A_LANGUAGE.fullmatch(tag):
                cause = f"{tag} is not among the site's languages, so this is an ordinary page"
                remedy = "If it is a translation, add its tag to “languages” in site.yaml."
                problems.append(Problem(Place(file.name), cause, remedy, "note"))
            paired.append(file)
            continue
        file = replace(file, language=language, stem=stem)
        original = by_stem.get(stem) if language != settings.language else None
        paired.append(_translation(file, original, problems) if original else file)
    return tuple(paired)


def _translation(file: PageFile, original: PageFile, problems: list[Problem]) -> PageFile:
    inherited = {name: getattr(original, name) for name in INHERITED if name not in file.places}
    if "slug" in file.places:
        inherited.pop("path", None)
    if original.menu and "menu" not in file.places:
        inherited["menu"] = (original.menu[0], "")
    file = replace(file, original=original.key, draft=file.draft or original.draft, **inherited)
    if set(file.each) != set(original.each):
        cause = f"a translation must make the same pages as {original.name}"
        problems.append(Problem(file.place("each"), cause, "Remove “each”: it is inherited."))
    return file
