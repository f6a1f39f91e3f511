"""Reading the files of an old site, and none outside its folder."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator import limits
from generator.content.folder import LEFTOVER
from generator.parsing import front_matter, toml_tree, yaml_tree
from generator.parsing.text import read_text, start_of
from generator.parsing.yaml_tree import Node
from generator.problems import InputError, Place, Problem
from generator.project.importing.old_site import OldPage

TAG = re.compile(r"\{%|\{\{<")
MOST_TAGS = 1000
JSON_FRONT_MATTER = re.compile(r'\s*(?=\{\s*")')
YAML_FRONT_MATTER = re.compile(rb"(?:\xef\xbb\xbf)?---[ \t]*\r?\n")


class Source:
    """The old site's folder. A `key` is a file's path within it."""

    def __init__(self, path: Path, problems: list[Problem]) -> None:
        self.path, self.problems, self._real = path, problems, path.resolve()

    def place(self, key: str = "", line: int = 1) -> Place:
        return Place((self.path / key).as_posix(), line)

    def warn(self, key: str, cause: str, remedy: str) -> None:
        self.problems.append(Problem(self.place(key), cause, remedy, "warning"))

    @contextmanager
    def skipping(self, key: str) -> Iterator[None]:
        """One bad file is listed, and does not stop the others."""
        try:
            yield
        except InputError as error:
            cause = f"this file is not imported: {error.cause}"
            self.problems.append(error.at(self.place(key))._replace(cause=cause, level="warning"))

    def has(self, key: str) -> bool:
        return os.path.isfile(self.path / key) and self._is_inside(key)

    def first(self, *keys: str) -> str:
        return next(filter(self.has, keys), "")

    def walk(self, top: str, is_ignored: Callable[[str], bool] = lambda _: False) -> Iterator[str]:
        if not os.path.isdir(self.path / top):
            return
        if not self._is_inside(top):
            self.warn(top, "this lies outside the folder, so it is not imported", "Copy it in.")
            return
        try:
            entries = sorted(os.scandir(self.path / top), key=lambda entry: entry.name)
        except OSError as error:
            cause = f"the folder cannot be read ({error.strerror})"
            self.warn(top, cause, "Check its permissions.")
            return
        for entry in entries:
            key = f"{top}/{entry.name}".lstrip("/")
            if LEFTOVER.fullmatch(entry.name) or is_ignored(key):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from self.walk(key, is_ignored)
            elif self.has(key) and key.isprintable() and "\\" not in key:
                yield key
            else:
                cause = "this is not imported, since it is a link or has a name that no address can"
                self.warn(key, cause, "Put an ordinary file or folder in its place.")

    def text(self, key: str) -> str:
        try:
            return read_text(self.path / key, self.place(key).file)
        except InputError as error:
            raise error.or_at(self.place(key)) from None

    def data(self, key: str) -> Any:
        """Of a TOML, YAML or JSON file."""
        text, start = self.text(key), self.place(key)
        if key.endswith(".toml"):
            return _plain(toml_tree.parse(text, start))
        return parse_yaml(text.expandtabs() if key.endswith(".json") else text, start)

    def starts_with_front_matter(self, key: str) -> bool:
        with self.skipping(key):
            return bool(YAML_FRONT_MATTER.match(start_of(self.path / key, 80)))
        return False

    def page(self, key: str, stem: str) -> OldPage:
        text, name = self.text(key), self.place(key).file
        text = re.sub(r"\A---(?:json|yaml)\b", "---", text)
        if re.match(r"---\w", text):
            raise InputError("its front matter is a script", "Write it as YAML.")
        data, body, place = {}, text, Place(name)
        if opening := JSON_FRONT_MATTER.match(text):
            try:
                end = json.JSONDecoder().raw_decode(text, opening.end())[1]
            except (ValueError, RecursionError):
                raise InputError("its front matter is not sound JSON", "Mend it.") from None
            data, body = parse_yaml(text[:end].expandtabs(), place), text[end:]
            place = place.below(text.count("\n", 0, end))
        elif front_matter.OPENING.match(text):
            parts = front_matter.split(text, name)
            data, body, place = _plain(parts.tree([])), parts.body, parts.body_place
        if not isinstance(data, dict):
            raise InputError("its front matter holds no keys", "Write them as “key: value”.")
        _check_limits(body)
        return OldPage(unicodedata.normalize("NFC", stem), place, key, data, body)

    def _is_inside(self, key: str) -> bool:
        return Path(os.path.realpath(self.path / key)).is_relative_to(self._real)


def _check_limits(body: str) -> None:
    if body.count("\n") > limits.PAGE_LINES:
        raise InputError(f"it is over the limit of {limits.PAGE_LINES:,} lines", "Split it.")
    if len(TAG.findall(body)) > MOST_TAGS or body.count("{{") > limits.PAGE_EXPRESSIONS:
        cause = f"it is over the limit of {MOST_TAGS:,} tags or {limits.PAGE_EXPRESSIONS:,} {{{{"
        raise InputError(cause, "Split it.")


def parse_yaml(text: str, start: Place) -> Any:
    return _plain(yaml_tree.parse(text, start, []))


def _plain(node: Node) -> Any:
    """As dictionaries, lists and texts, without the keys that have no value."""
    if node.kind == "mapping":
        pairs = ((str(key.value), _plain(value)) for key, value in node.pairs)
        return {key: value for key, value in pairs if value != ""}
    if node.kind == "list":
        return [_plain(item) for item in node.items]
    return "" if node.plain and node.value in ("~", "null") else node.value
