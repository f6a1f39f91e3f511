"""Which file a page means by a picture's name, and the line on which it says so."""

import posixpath
import re
import unicodedata
from functools import cached_property
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from generator.facts.facts import Facts
from generator.model.picture import PictureFile
from generator.model.routes import is_elsewhere
from generator.problems import InputError, Place, nearest, quoted

INCLUDE = re.compile(r"""\{%[-+]?\s*include\s+["'“‘]([^"'”’]+)""")
STATIC = "static/"

Found = PictureFile | str  # a picture to make copies of, or the address of a file in static/


class Writing(NamedTuple):
    """A page's body, or a snippet that it includes."""

    folder: str
    text: str  # with its addresses spelt plainly
    place: Place


class Finder:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.file = facts, facts.plan.file

    def in_body(self, path: str) -> Found | None:
        """Nothing, where the address is right as it stands, or is one for the link check."""
        plan = self.facts.plan
        served = posixpath.normpath(posixpath.join(posixpath.dirname(plan.first), path))
        if self.facts.ask("has_static", served[1:]):
            return None if plan.sheet == 1 else served
        if path.startswith("/"):
            return self._at(path.removeprefix("/content")[1:])
        naming = [each for each in self._writings if self._mention(path, each)]
        found = self._beside(path, naming)
        if len(found) > 1:
            cause = (
                f"{quoted(path)} names one picture beside the page, and another beside a snippet"
            )
            raise InputError(cause, "Rename one of the two.", self.place_of(path))
        found = found or self._beside(path, self._writings)
        if not found and any(f"![[{path}" in each.text for each in naming):
            found = self._anywhere(path)
        if not found and not is_elsewhere(served, self.facts.settings):
            cause = f"there is no picture {quoted(path)}"
            raise InputError(cause, self.remedy(path), self.place_of(path))
        return found[0] if found else None

    def in_front_matter(self, path: str) -> Found | None:
        beside = posixpath.join(posixpath.dirname(self.file.key), path)
        from_top = path.lstrip("/").removeprefix("content/")
        return self._at(beside) or self._at(STATIC + from_top) or self._at(from_top)

    def remedy(self, path: str) -> str:
        folder = posixpath.dirname(self.file.key)
        keys = self.facts.ask("picture_keys")
        known = (posixpath.relpath(f"/{key}", f"/{folder}") for key in keys)
        return nearest(path, known, "Put the file beside the page, or in static/.")

    def place_of(self, path: str) -> Place:
        for writing in self._writings:
            if found := self._mention(path, writing):
                return writing.place.below(writing.text.count("\n", 0, found.start()))
        return self.file.body_place

    def is_html(self, path: str) -> bool:
        """Whether the writer typed its tag, where an empty `alt` is meant."""
        tag = re.compile(rf"<img\s[^<>]*{re.escape(path)}", re.IGNORECASE)
        return any(tag.search(each.text) for each in self._writings)

    @cached_property
    def _writings(self) -> list[Writing]:
        file = self.file
        writings = [Writing(posixpath.dirname(file.key), plain(file.body), file.body_place)]
        seen = set()
        for writing in writings:  # which grows as snippets are found
            for name in INCLUDE.findall(writing.text):
                snippet = self.facts.ask("snippet", name, file.language)
                if snippet and name not in seen:
                    seen.add(name)
                    folder = posixpath.dirname(f"snippets/{name}")
                    writings.append(Writing(folder, plain(snippet.text), snippet.place))
        return writings

    def _mention(self, path: str, writing: Writing) -> re.Match[str] | None:
        return re.search(rf"(?<![\w/.-]){re.escape(path)}", writing.text)

    def _beside(self, path: str, writings: list[Writing]) -> list[Found]:
        found = (self._at(posixpath.join(each.folder, path)) for each in writings)
        return list(dict.fromkeys(filter(None, found)))

    def _anywhere(self, path: str) -> list[Found]:
        """As Obsidian does, which keeps attachments in a folder of their own."""
        ending = f"/{path}".casefold()
        keys = [k for k in self.facts.ask("picture_keys") if f"/{k}".casefold().endswith(ending)]
        if len(keys) > 1:
            cause = f"{quoted(path)} could be {keys[0]} or {keys[1]}"
            raise InputError(cause, "Write its folder before its name.", self.place_of(path))
        return list(filter(None, map(self._at, keys)))

    def _at(self, key: str) -> Found | None:
        key = posixpath.normpath(key)
        if key.startswith(STATIC):
            path = key.removeprefix(STATIC)
            return f"/{path}" if self.facts.ask("has_static", path) else None
        found: PictureFile | None = self.facts.ask("picture", key)
        return found


def plain(text: str) -> str:
    """In the one spelling that files are known by."""
    lines = (unquote(unescape(line)).replace("\n", " ") for line in text.split("\n"))
    return unicodedata.normalize("NFC", "\n".join(lines)).replace("\\", "/")
