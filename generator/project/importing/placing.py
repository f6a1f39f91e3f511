"""Giving each old page a file and an address that the site does not use yet."""

import itertools
import os
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from generator.model.content import Content
from generator.model.page import file_of
from generator.parsing.addresses import own_address, slug, tidy_address
from generator.parsing.language_tags import language_tag
from generator.problems import InputError, quoted
from generator.project.importing.old_site import OldPage, OldSite
from generator.project.importing.source import Source

UNPUBLISHED = "unpublished"  # beside pages/, where publishing a whole folder cannot reach it


class Target(NamedTuple):
    """Where an old page goes."""

    key: str
    address: str
    aliases: list[str]


class Placer:
    """`taken` holds the path of every file that the site's build makes."""

    def __init__(
        self, source: Source, site: OldSite, content: Content, taken: Iterable[str]
    ) -> None:
        self.source, self.site, self.content = source, site, content
        self.taken = {path.casefold() for path in taken}
        self.addresses: dict[OldPage, str] = {}  # where links to it lead, written or not
        self._stems: dict[str, str] = {}
        first = (file for file in content.pages if file.language == content.settings.language)
        self._keys = {f"{file.own_stem}.md".casefold() for file in first}

    def claim(self, path: str) -> bool:
        """Reserves a path of the built site. False if it was taken already."""
        is_free = path.casefold() not in self.taken
        self.taken.add(path.casefold())
        return is_free

    def targets(self) -> dict[OldPage, Target]:
        """Pages choose before aliases do, so that an alias never displaces a page."""
        targets = {}
        for page in sorted(self.site.pages, key=lambda page: not page.source):
            with self.source.skipping(page.source):
                address = self._address(page)
                if not page.is_draft:
                    self.addresses[page] = address
                if page.is_draft or self.claim(file_of(address)):
                    targets[page] = Target(self._key(page), address, [])
                elif page.source:
                    remedy = "Merge the two by hand, or remove that page and import again."
                    raise InputError(f"its address, {address}, is taken", remedy)
        for page, target in targets.items():
            for old in (page.address, *page.aliases):
                if alias := self._alias(page, target, old):
                    target.aliases.append(alias)
        return targets

    def language_of(self, page: OldPage) -> str:
        """The new site's tag for the page's language, if it has one: pt-BR serves for pt."""
        if not page.language:
            return ""
        others = self.content.settings.languages[1:]
        same = [tag for tag in others if tag.lower() == page.language]
        near = [tag for tag in others if tag.lower().partition("-")[0] == page.language]
        return next(iter(same + near), "") or language_tag(page.language)

    def _address(self, page: OldPage) -> str:
        old_root, root = self.site.root, "/"
        if page.language:
            old_root, root = f"/{page.language}/", f"/{self.language_of(page).lower()}/"
        path = page.address.removeprefix(old_root).lstrip("/") if page.address else page.stem
        try:
            return tidy_address(root + path)
        except InputError:
            return tidy_address(root + own_address(f"pages/{path}"))

    def _alias(self, page: OldPage, target: Target, old: str) -> str:
        """The alias for an old address. Empty if the page is there, or it cannot be kept."""
        try:
            address = tidy_address(old)
        except InputError:
            address = ""
        is_kept = address and " " not in unquote(old)
        if is_kept and address.casefold() in map(str.casefold, (target.address, *target.aliases)):
            return ""
        if is_kept and (page.is_draft or self.claim(file_of(address))):
            return address
        if not page.is_draft:
            why = "is taken" if is_kept else "has a character that an address here cannot"
            cause = f"the old address {quoted(old)} {why}"
            remedy = f"If readers need it, redirect it to {target.address} in static/_redirects."
            self.source.warn(page.source, cause, remedy)
        return ""

    def _key(self, page: OldPage) -> str:
        """A page and its translations keep one name, which is how they are paired."""
        name = page.stem
        if not page.source:  # a list is named after a tag, which may hold anything
            name = "/".join(slug(part) or "tag" for part in name.split("/"))
        wanted = f"{UNPUBLISHED if page.is_draft else 'pages'}/{name}"
        ending = f".{self.language_of(page)}.md" if page.language else ".md"
        numbered = (f"{wanted}-{n}" for n in itertools.count(2))
        stems = itertools.chain([self._stems.get(wanted, wanted)], numbered)
        stem = next(each for each in stems if self._is_free(each + ending))
        self._stems.setdefault(wanted, stem)
        self._keys.add((stem + ending).casefold())
        return stem + ending

    def _is_free(self, key: str) -> bool:
        return key.casefold() not in self._keys and not os.path.lexists(self.content.folder / key)
