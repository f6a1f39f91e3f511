"""`import`: a Hugo, Jekyll or Eleventy site, converted once into drafts and static files.

`hugo`, `jekyll` or `eleventy` reads the `source` folder into an `old_site`. `placing` gives its
pages their files and addresses, and `front_matter`, `tags`, `links`, `body` and `lists`
rewrite each one.
"""

import os
import posixpath
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.model.content import Content
from generator.parsing.text import read_bytes
from generator.problems import InputError, Problem
from generator.project.importing import body, eleventy, front_matter, hugo, jekyll, lists, tags
from generator.project.importing.links import Links
from generator.project.importing.old_site import OldPage, OldSite, pair_translations
from generator.project.importing.placing import UNPUBLISHED, Placer, Target
from generator.project.importing.source import Source
from generator.project.importing.values import Data


class NewFile(NamedTuple):
    key: str  # within the content folder
    data: bytes
    source: str  # empty for a list that the old generator made by itself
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
        pair_translations(site, content.settings.languages)
    placer = Placer(source, site, content, taken)
    targets = placer.targets()
    links = Links(source, site, placer.addresses)
    pages = []
    if replaced := lists.replaced_by_tag_family(content, targets):
        targets = {page: target for page, target in targets.items() if page not in replaced}
        pages.append(NewFile(lists.TAG_FAMILY_KEY, lists.TAG_FAMILY.encode(), "", "/tags/…/"))
    for page, target in targets.items():
        with source.skipping(page.source):
            text = _page(page, target, targets, links)
            pages.append(NewFile(target.key, text.encode(), page.source, target.address))
    files = list(_files(placer, targets))
    problems += _advice(placer, targets)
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


def _page(page: OldPage, target: Target, targets: dict[OldPage, Target], links: Links) -> str:
    problems, find = links.source.problems, partial(links.find, page)
    keys: Data = {"title": front_matter.take_title(page), "path": target.address}
    keys["aliases"] = target.aliases
    if page.variables is None:
        pieces = tags.shortcodes(page.body, find)
    else:
        pieces = tags.liquid_tags(page.body, find, page.variables)
    has_anchors = links.site.generator != "Eleventy"
    text = body.converted(page, pieces, partial(links.moved, page), has_anchors, problems)
    head = front_matter.converted(page, keys, partial(links.target, page), problems)
    return head + "\n\n".join(filter(None, (text, lists.listing(page, targets)))) + "\n"


def _files(placer: Placer, targets: dict[OldPage, Target]) -> Iterator[NewFile]:
    """Each keeps its address. One that is there already, byte for byte, is passed over."""
    source = placer.source
    wanted = [(f"static{address}", key, address) for address, key in placer.site.files.items()]
    for page, target in targets.items():
        for key in page.attachments:
            beside = posixpath.relpath(key, posixpath.dirname(page.source))
            wanted.append((posixpath.join(posixpath.dirname(target.key), beside), key, ""))
    for new_key, key, address in wanted:
        with source.skipping(key):
            data = read_bytes(source.path / key, limits.STATIC_FILE_BYTES)
            path = placer.content.folder / new_key
            if ".." in new_key.split("/"):
                raise InputError(f"its address, {address}, is outside the site", "Copy it by hand.")
            if path.is_file() and read_bytes(path, limits.STATIC_FILE_BYTES) == data:
                continue
            if os.path.lexists(path) or (address and not placer.claim(address[1:])):
                cause = f"{address or path} is taken"
                raise InputError(cause, "Merge the two by hand, or copy it under another name.")
            yield NewFile(new_key, data, key, address)


def _advice(placer: Placer, targets: dict[OldPage, Target]) -> Iterator[Problem]:
    source, site, settings = placer.source, placer.site, placer.content.settings
    place = source.place()
    for page, target in targets.items():
        if target.key.startswith(UNPUBLISHED):
            cause = f"this was never published, so it goes to {placer.content.folder / target.key}"
            remedy = "To use it, move it into pages/."
            yield Problem(source.place(page.source), cause, remedy, "note")
    for tag in sorted({placer.language_of(page) for page in targets} - {"", *settings.languages}):
        cause = f"there are pages in {tag}, which is not among your site's languages"
        yield Problem(place, cause, "Add it to “languages” in site.yaml.", "warning")
    if site.language and site.language[:2].lower() != settings.language[:2]:
        cause = f"its first language is {site.language}, and your site's is {settings.language}"
        yield Problem(place, cause, "Put that language first in site.yaml.", "warning")
    if site.feed not in ("", settings.feed_address) and any(page.date for page in targets):
        cause = f"its feed was at {site.feed}, and yours is at {settings.feed_address}"
        remedy = f"Add the line “{site.feed} {settings.feed_address} 301” to static/_redirects."
        yield Problem(place, cause, remedy, "note")
