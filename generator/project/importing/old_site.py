"""Another generator's site: its folder, and what a reader of that generator finds in it."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, time
from pathlib import Path
from typing import Any

from generator import limits
from generator.content.folder import LEFTOVER
from generator.parsing import dates, front_matter, toml_tree, yaml_tree
from generator.parsing.text import read_text, start_of
from generator.parsing.yaml_tree import Node
from generator.problems import InputError, Place, Problem

Data = dict[str, Any]  # of texts, lists and mappings
MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".mkdown")
DATED_NAME = re.compile(r"(\d{4}-\d\d?-\d\d?)-(.+)")
TAG = re.compile(r"\{%|\{\{<")
MOST_TAGS = 1000
JSON_FRONT_MATTER = re.compile(r'\s*(?=\{\s*")')


@dataclass(eq=False)
class OldPage:
    """A reader takes from `data` the keys that it understands. The rest become `params`."""

    stem: str  # its new name within pages/, which its translations share
    place: Place  # of its body
    source: str = ""  # its file; none, for a list that the generator made by itself
    data: Data = field(default_factory=dict)
    body: str = ""
    address: str = ""
    aliases: list[str] = field(default_factory=list)
    language: str = ""  # none, for the site's first
    date: str = ""
    tags: list[str] = field(default_factory=list)
    is_draft: bool = False
    attachments: list[str] = field(default_factory=list)  # a draft's files, which stay with it
    listed_folder: str | None = None  # whose pages its theme lists under it
    listed_tag: str = ""
    variables: Data | None = None  # what its Liquid can read; none, if it is not a template


@dataclass
class OldSite:
    generator: str
    pages: list[OldPage] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # those that it copies, by address
    url: str = ""
    language: str = ""
    root: str = "/"  # of its first language
    feed: str = ""
    asset_folders: tuple[str, ...] = ("",)  # where else a picture's path may start


class Source:
    """The folder, which is only read. Files are known by their path within it."""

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
            self.warn(
                top, f"the folder cannot be read ({error.strerror})", "Check its permissions."
            )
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
            return bool(
                re.match(rb"(?:\xef\xbb\xbf)?---[ \t]*\r?\n", start_of(self.path / key, 80))
            )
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
        if body.count("\n") > limits.PAGE_LINES:
            raise InputError(f"it is over the limit of {limits.PAGE_LINES:,} lines", "Split it.")
        if len(TAG.findall(body)) > MOST_TAGS or body.count("{{") > limits.PAGE_EXPRESSIONS:
            cause = (
                f"it is over the limit of {MOST_TAGS:,} tags or {limits.PAGE_EXPRESSIONS:,} {{{{"
            )
            raise InputError(cause, "Split it.")
        return OldPage(unicodedata.normalize("NFC", stem), place, key, data, body)

    def _is_inside(self, key: str) -> bool:
        return Path(os.path.realpath(self.path / key)).is_relative_to(self._real)


def parse_yaml(text: str, start: Place) -> Any:
    return _plain(yaml_tree.parse(text, start, []))


def _plain(node: Node) -> Any:
    """Less the keys that have no value."""
    if node.kind == "mapping":
        pairs = ((str(key.value), _plain(value)) for key, value in node.pairs)
        return {key: value for key, value in pairs if value != ""}
    if node.kind == "list":
        return [_plain(item) for item in node.items]
    return "" if node.plain and node.value in ("~", "null") else node.value


def get(data: Any, *names: str) -> Any:
    """The value of the first of these keys to be there, in any letter case."""
    keys = {key.lower(): key for key in data} if isinstance(data, dict) else {}
    return next((data[keys[name.lower()]] for name in names if name.lower() in keys), None)


def take(data: Data, name: str) -> Any:
    return next((data.pop(key) for key in list(data) if key.lower() == name.lower()), None)


def as_text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def as_texts(value: Any) -> list[str]:
    return list(filter(None, map(as_text, value if isinstance(value, list) else [value])))


def as_mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def is_true(value: Any) -> bool:
    return as_text(value).lower() in ("true", "yes", "on")


def is_false(value: Any) -> bool:
    return as_text(value).lower() in ("false", "no", "off")


def merged(under: Data, over: Data) -> Data:
    both = {
        key: merged(under[key], value)
        for key, value in over.items()
        if isinstance(value, dict) and isinstance(under.get(key), dict)
    }
    return under | over | both


def moment(text: str) -> datetime | None:
    """On the writer's own clock."""
    try:
        return datetime.combine(dates.day(text), time()) + dates.clock(text)[0]
    except InputError:
        return None
