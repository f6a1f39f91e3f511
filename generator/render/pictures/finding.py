"""Which file a page means by a picture's name."""

import posixpath
import re
from collections.abc import Sequence

from generator.facts.facts import Facts
from generator.model.page_source import SourcePart
from generator.model.picture import PictureFile
from generator.model.routes import is_elsewhere
from generator.problems import InputError, nearest, quoted

STATIC = "static/"

Found = PictureFile | str  # a picture to make copies of, or the address of a file in static/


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
        parts = self.facts.source().parts
        naming = [each for each in parts if each.place_of(path)]
        found = self._beside(path, naming)
        if len(found) > 1:
            cause = (
                f"{quoted(path)} names one picture beside the page, and another beside a snippet"
            )
            raise InputError(cause, "Rename one of the two.", self.facts.place_of(path))
        found = found or self._beside(path, parts)
        if not found and any(f"![[{path}" in each.text for each in naming):
            found = self._anywhere(path)
        if not found and not is_elsewhere(served, self.facts.settings):
            cause = f"there is no picture {quoted(path)}"
            raise InputError(cause, self.remedy(path), self.facts.place_of(path))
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

    def is_html(self, path: str) -> bool:
        """Whether the writer typed its tag, where an empty `alt` is meant."""
        tag = re.compile(rf"<img\s[^<>]*{re.escape(path)}", re.IGNORECASE)
        return any(tag.search(each.text) for each in self.facts.source().parts)

    def _beside(self, path: str, parts: Sequence[SourcePart]) -> list[Found]:
        found = (self._at(posixpath.join(each.folder, path)) for each in parts)
        return list(dict.fromkeys(filter(None, found)))

    def _anywhere(self, path: str) -> list[Found]:
        """As Obsidian does, which keeps attachments in a folder of their own."""
        ending = f"/{path}".casefold()
        keys = [k for k in self.facts.ask("picture_keys") if f"/{k}".casefold().endswith(ending)]
        if len(keys) > 1:
            cause = f"{quoted(path)} could be {keys[0]} or {keys[1]}"
            raise InputError(cause, "Write its folder before its name.", self.facts.place_of(path))
        return list(filter(None, map(self._at, keys)))

    def _at(self, key: str) -> Found | None:
        key = posixpath.normpath(key)
        if key.startswith(STATIC):
            path = key.removeprefix(STATIC)
            return f"/{path}" if self.facts.ask("has_static", path) else None
        found: PictureFile | None = self.facts.ask("picture", key)
        return found
