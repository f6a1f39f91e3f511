"""Joining ES modules into one classic script, for a publisher who has overridden one.

It needs no Node, and the script also runs from a file on disk.
"""

import posixpath
import re
from collections.abc import Iterable

from generator.problems import InputError, Place, quoted
from generator.render.template_files import TemplateFiles

IMPORT = re.compile(r"""^import \{([\w\s,$]*)\} from ["'](\.\.?/[\w./-]+)["'];?""", re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) ([\w$]+))", re.MULTILINE)
UNJOINABLE = re.compile(r"^(?:import|export)\b", re.MULTILINE)


def join(entries: Iterable[str], files: TemplateFiles) -> str:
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
