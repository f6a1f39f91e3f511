"""Scripts and styles: as esbuild shortened them, or joined here once a source is overridden."""

import json
import posixpath
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from generator.problems import InputError, Place, quoted
from generator.render.template_files import TemplateFiles

FOLDER = "bundles"  # written by scripts/bundle.js
BLOCK_STYLES = "styles/blocks"
# A page that has only these parts, as the home page does, is spared what the others share.
CALCULATOR_BLOCKS = frozenset(
    ("calculator", "working", "chart", "ladder", "summary", "full_table", "table_links")
) | {"pictures", "privacy", "related", "search"}
OTHER_BLOCKS_STYLES = "styles/blocks-other.css"
IMPORT = re.compile(r"""^import \{([\w\s,$]*)\} from ["'](\.\.?/[\w./-]+)["'];?""", re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) ([\w$]+))", re.MULTILINE)
UNJOINABLE = re.compile(r"^(?:import|export)\b", re.MULTILINE)


class Bundles:
    def __init__(self, files: TemplateFiles) -> None:
        self.files = files

    @cached_property
    def _index(self) -> dict[str, dict[str, Any]]:
        """Each bundle's `entries` and `sources`, and the `digest` of those sources."""
        index: dict[str, dict[str, Any]] = json.loads(self._built("index.json"))
        return index

    def script(self, modules: Sequence[str]) -> tuple[str, str]:
        """A name and a text: the smallest bundle that holds these modules, or their plain join."""
        entries = {f"client/{module}.js" for module in modules}
        fitting = [name for name, each in self._index.items() if entries <= set(each["entries"])]
        best = min(fitting, key=lambda name: len(self._index[name]["entries"]), default=None)
        if best and self._is_fresh(best):
            return best.removesuffix(".js"), self._built(best)
        name = next(each for each in reversed(modules) if "/" not in each)
        return name, join((f"client/{module}.js" for module in modules), self.files)

    @cached_property
    def styled_blocks(self) -> frozenset[str]:
        """Those that add to the styles of a page that has them."""
        components = self.files.names("components", ".html")
        return self._with_own_styles | (_stems(components) - CALCULATOR_BLOCKS)

    @cached_property
    def _with_own_styles(self) -> frozenset[str]:
        return _stems(self.files.names(BLOCK_STYLES, ".css"))

    def styles(self, blocks: Collection[str]) -> str:
        names = self.files.names("styles", ".css")
        if CALCULATOR_BLOCKS.issuperset(blocks):
            names.remove(OTHER_BLOCKS_STYLES)
        names += (f"{BLOCK_STYLES}/{each}.css" for each in blocks if each in self._with_own_styles)
        return "".join(map(self.stylesheet, names))

    def stylesheet(self, name: str) -> str:
        return self._built(name) if self._is_fresh(name) else self.files.source(name)[0] + "\n"

    def _is_fresh(self, name: str) -> bool:
        bundle = self._index.get(name)
        return bundle is not None and self._digest(bundle["sources"]) == bundle["digest"]

    def _digest(self, names: Iterable[str]) -> str:
        return sha256("".join(self.files.source(name)[0] for name in names).encode()).hexdigest()

    def _built(self, name: str) -> str:
        return (self.files.built_in / FOLDER / name).read_text("utf-8")


def _stems(names: Iterable[str]) -> frozenset[str]:
    return frozenset(PurePosixPath(name).stem for name in names)


def join(entries: Iterable[str], files: TemplateFiles) -> str:
    """ES modules as one classic script. That needs no Node, and also runs from a file on disk."""
    script = _Script(files)
    for name in entries:
        script.module(name, files.source(name))
    return "(() => {\n" + "\n".join(script.modules) + "\n})();"


class _Script:
    """Each module keeps a scope of its own, and comes after those that it imports."""

    def __init__(self, files: TemplateFiles) -> None:
        self.files = files
        self.modules: list[str] = []
        self._variables: dict[str, str] = {}  # by file

    def module(self, name: str, source: tuple[str, str]) -> str:
        """The variable that holds its exports."""
        text, file = source
        if file not in self._variables:
            self._variables[file] = ""
            body = IMPORT.sub(lambda found: self._import(name, file, found), text)
            body = EXPORT.sub("", body)
            if found := UNJOINABLE.search(body):
                remedy = 'Use import { name } from "./file.js", and export before a declaration.'
                raise InputError("this line cannot be joined", remedy, _place(file, found))
            variable = self._variables[file] = f"module${len(self.modules)}"
            exports = ", ".join(EXPORT.findall(text))
            self.modules.append(
                f"const {variable} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();"
            )
        return self._variables[file]

    def _import(self, importer: str, file: str, found: re.Match[str]) -> str:
        folder = posixpath.dirname(self.files.locate(importer))
        name = posixpath.normpath(posixpath.join(folder, found[2]))
        own = self.files.source(name)
        self.module(name, own)
        lines = []
        for wanted in filter(None, map(str.split, found[1].split(","))):
            # An override that is older than an export leaves that one to the built-in module.
            sources = filter(None, (own, self.files.built_in_source(name)))
            source = next((each for each in sources if wanted[0] in EXPORT.findall(each[0])), None)
            if source is None:
                cause = f"{name} does not export {quoted(wanted[0])}"
                raise InputError(cause, "Import one of its exports.", _place(file, found))
            if not (variable := self.module(name, source)):
                cause = f"{name} and this module import each other"
                raise InputError(cause, "Move what they share to a third.", _place(file, found))
            lines.append(f"const {wanted[-1]} = {variable}.{wanted[0]};")
        return " ".join(lines) + "\n" * found[0].count("\n")


def _place(file: str, found: re.Match[str]) -> Place:
    return Place(file, found.string.count("\n", 0, found.start()) + 1)
