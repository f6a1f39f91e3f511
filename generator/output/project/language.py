"""The starter's content, which ships in several languages, as a site in one of them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.reading.language_tags import TAG

SETTINGS = "content/site.yaml"
PAGES, LEDGER, CATALOGUES = "content/pages/", "content/ledger/", "content/languages/"
LANGUAGES_LINE = re.compile(r"^languages: *\[(.*?)\].*\n", re.MULTILINE)
LANGUAGE_LINE = re.compile(r"^language:.*\n", re.MULTILINE)
TITLE_LINE = re.compile(r"^title:.*\n", re.MULTILINE)
TRANSLATIONS_BLOCK = re.compile(r"^translations:.*\n(?:\n* .*\n)*", re.MULTILINE)


class Content(NamedTuple):
    files: dict[str, bytes]
    offered: list[str]  # the languages that the pages are translated into
    untranslated: list[str]  # the pages that are left in English


def in_language(content: Mapping[str, bytes], tag: str) -> Content:
    """With no tag, in English."""
    settings = content[SETTINGS].decode().replace("\r\n", "\n").rstrip("\n") + "\n"
    listed = LANGUAGES_LINE.search(settings)
    offered = TAG.findall(listed[1])[1:] if listed else []
    others = [each for each in offered if each != tag]
    left_out = tuple(f".{each}.md{ending}" for each in offered for ending in ("", ".json"))
    files = {
        name: data
        for name, data in content.items()
        if not name.endswith(left_out) and name not in (f"{CATALOGUES}{each}.po" for each in others)
    }
    untranslated = [name for name in files if name.startswith(PAGES) and name.endswith(".md")]
    ending = f".{tag}.md"
    for source in (name for name in content if tag in offered and name.endswith(ending)):
        name = source.removesuffix(ending) + ".md"
        # A link to a translation's file follows it to its new name.
        files[name] = content[source].replace(ending.encode(), b".md")
        if name in untranslated:
            untranslated.remove(name)
        if name.startswith(PAGES):
            files.pop(_ledger_of(name), None)
            if _ledger_of(source) in content:
                files[_ledger_of(name)] = content[_ledger_of(source)]
    files[SETTINGS] = _settings_in(settings, tag).encode()
    return Content(files, offered, untranslated)


def _ledger_of(page: str) -> str:
    return f"{LEDGER}{page.removeprefix(PAGES)}.json"


def _settings_in(settings: str, tag: str) -> str:
    settings = LANGUAGES_LINE.sub("", settings)
    block = TRANSLATIONS_BLOCK.search(settings)
    if block and not (tag and re.search(rf"""[\s{{,]["']?{re.escape(tag)}["']?:""", block[0])):
        settings = settings.replace(block[0], "")
    if tag:
        settings = LANGUAGE_LINE.sub("", settings)
        settings = TITLE_LINE.sub(lambda title: f"{title[0]}language: {tag}\n", settings)
    return re.sub(r"\n{3,}", "\n\n", settings).rstrip("\n") + "\n"
