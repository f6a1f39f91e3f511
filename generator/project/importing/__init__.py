"""`import`: a Hugo, Jekyll or Eleventy site, converted once into drafts and static files.

A reader for each generator finds the `old_site`. `placing` gives its pages their files and
addresses, and `front_matter`, `tags`, `links` and `body` rewrite each one.
"""

import json
import os
import posixpath
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.model.content import Content
from generator.parsing.addresses import slug
from generator.parsing.text import read_bytes
from generator.problems import InputError, Problem
from generator.project.importing import body, eleventy, front_matter, hugo, jekyll, tags
from generator.project.importing.links import Links
from generator.project.importing.old_site import Data, OldPage, OldSite, Source
from generator.project.importing.placing import UNPUBLISHED, Home, Placing
from generator.project.importing.translations import find_translations

TAG_PAGES = """\
---
title: "{{ tag }}"
each: [tag]
draft: true
---
{{ posts() }}
"""


class NewFile(NamedTuple):
    key: str  # within the content folder
    data: bytes
    source: str  # none, for a list that the old generator made by itself
    address: str


class Import(NamedTuple):
    generator: str
    pages: list[NewFile]
    files: list[NewFile]


def plan_import(
    folder: Path, content: Content, taken: Iterable[str], problems: list[Problem]
) -> Import:
    """`taken` holds the path of every file that the site's build makes. Nothing is written."""
    source = Source(folder, problems)
    site = _read(source)
    if site.generator != "Hugo":
        find_translations(site, content.settings.languages)
    placing = Placing(source, site, content, taken)
    homes = placing.homes()
    links = Links(source, site, placing.addresses)
    pages = list(_tag_family(content, homes))
    for page, home in homes.items():
        with source.skipping(page.source):
            text = _page(page, home, homes, links)
            pages.append(NewFile(home.key, text.encode(), page.source, home.address))
    files = list(_files(source, site, homes, placing))
    problems += _advice(source, site, homes, placing)
    return Import(site.generator, pages, files)


def _read(source: Source) -> OldSite:
    for reader in (eleventy, hugo, jekyll):
        if reader.recognises(source):
            site: OldSite = reader.read(source)
            if not site.pages:
                cause = f"no page was found in this {site.generator} site"
                raise InputError(cause, "Check that the folder holds its sources.")
            return site
    remedy = "Name the folder that holds hugo.toml, _config.yml or eleventy.config.js."
    raise InputError("this is not a Hugo, Jekyll or Eleventy site", remedy)


def _tag_family(content: Content, homes: dict[OldPage, Home]) -> Iterator[NewFile]:
    """One file takes the place of all the lists at /tags/NAME/, and serves new tags too."""
    usual = [
        page
        for page, home in homes.items()
        if page.listed_tag and not page.source and not home.aliases
        if home.address == f"/tags/{slug(page.listed_tag)}/" and "posts(" in _list(page, homes)
    ]
    key = "pages/tags.md"
    is_used = (content.folder / key).exists() or any(home.key == key for home in homes.values())
    if usual and not is_used and not any("tag" in file.each for file in content.pages):
        for page in usual:
            del homes[page]
        yield NewFile(key, TAG_PAGES.encode(), "", "/tags/…/")


def _page(page: OldPage, home: Home, homes: dict[OldPage, Home], links: Links) -> str:
    problems, find = links.source.problems, partial(links.find, page)
    keys: Data = {"title": front_matter.take_title(page), "path": home.address}
    keys["aliases"] = home.aliases
    if page.variables is None:
        pieces = tags.shortcodes(page.body, find)
    else:
        pieces = tags.liquid_tags(page.body, find, page.variables)
    has_anchors = links.site.generator != "Eleventy"
    text = body.converted(page, pieces, partial(links.moved, page), has_anchors, problems)
    head = front_matter.written(page, keys, partial(links.target, page), problems)
    return head + "\n\n".join(filter(None, (text, _list(page, homes)))) + "\n"


def _list(page: OldPage, homes: dict[OldPage, Home]) -> str:
    """What the old theme listed under the page. `posts()` would leave out the undated."""
    if page.listed_tag:
        listed = [each for each in homes if page.listed_tag in each.tags]
        argument = "tag=" + json.dumps(page.listed_tag, ensure_ascii=False)
    elif page.listed_folder:
        listed = [each for each in homes if each.stem.startswith(f"{page.listed_folder}/")]
        argument = json.dumps(page.listed_folder, ensure_ascii=False)
    else:
        return "" if page.listed_folder is None else "{{ posts() }}"
    if all(each.date or each.is_draft or each.listed_folder is not None for each in listed):
        return f"{{{{ posts({argument}) }}}}"
    item = "- {{ link(each.address, each.title) }}"
    return f"{{% for each in pages({argument}) %}}\n{item}\n{{% endfor %}}"


def _files(
    source: Source, site: OldSite, homes: dict[OldPage, Home], placing: Placing
) -> Iterator[NewFile]:
    """Each keeps its address. One that is there already, byte for byte, is passed over."""
    wanted = [(f"static{address}", key, address) for address, key in site.files.items()]
    for page, home in homes.items():
        for key in page.attachments:
            beside = posixpath.relpath(key, posixpath.dirname(page.source))
            wanted.append((posixpath.join(posixpath.dirname(home.key), beside), key, ""))
    for new_key, key, address in wanted:
        with source.skipping(key):
            data = read_bytes(source.path / key, limits.STATIC_FILE_BYTES)
            path = placing.content.folder / new_key
            if ".." in new_key.split("/"):
                raise InputError(f"its address, {address}, is outside the site", "Copy it by hand.")
            if path.is_file() and read_bytes(path, limits.STATIC_FILE_BYTES) == data:
                continue
            if os.path.lexists(path) or (address and not placing.claim(address[1:])):
                cause = f"{address or path} is taken"
                raise InputError(cause, "Merge the two by hand, or copy it under another name.")
            yield NewFile(new_key, data, key, address)


def _advice(
    source: Source, site: OldSite, homes: dict[OldPage, Home], placing: Placing
) -> Iterator[Problem]:
    settings, place = placing.content.settings, source.place()
    for page, home in homes.items():
        if home.key.startswith(UNPUBLISHED):
            cause = f"this was never published, so it goes to {placing.content.folder / home.key}"
            yield Problem(
                source.place(page.source), cause, "To use it, move it into pages/.", "note"
            )
    for tag in sorted({placing.language_of(page) for page in homes} - {"", *settings.languages}):
        cause = f"there are pages in {tag}, which is not among your site's languages"
        yield Problem(place, cause, "Add it to “languages” in site.yaml.", "warning")
    if site.language and site.language[:2].lower() != settings.language[:2]:
        cause = f"its first language is {site.language}, and your site's is {settings.language}"
        yield Problem(place, cause, "Put that language first in site.yaml.", "warning")
    if site.feed not in ("", settings.feed_address) and any(page.date for page in homes):
        cause = f"its feed was at {site.feed}, and yours is at {settings.feed_address}"
        remedy = f"Add the line “{site.feed} {settings.feed_address} 301” to static/_redirects."
        yield Problem(place, cause, remedy, "note")
