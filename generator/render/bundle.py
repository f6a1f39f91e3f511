"""Joining ES modules into one classic script, which also runs from a file on disk."""

import posixpath
import re
from collections.abc import Iterable

from generator.problems import InputError, Place, quoted
from generator.render.templates import Templates

IMPORT = re.compile(r"""^import \{[\w\s,$]*\} from ["'](\.\.?/[\w./-]+)["'];?""", re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) )", re.MULTILINE)
DECLARED = re.compile(r"^(?:async function|function|const|let|class) ([\w$]+)", re.MULTILINE)
UNJOINABLE = re.compile(r"^(?:import|export)\b", re.MULTILINE)


def bundle(entries: Iterable[str], templates: Templates) -> str:
    """The modules share one scope, each after those that it imports."""
    bodies: list[str] = []
    seen: set[str] = set()
    owners: dict[str, str] = {}

    def add(name: str) -> None:
        if name in seen:
            return
        seen.add(name)
        source, file = templates.source(name)
        for path in IMPORT.findall(source):
            add(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        body = EXPORT.sub("", IMPORT.sub(_blank_named_import, source))
        if found := UNJOINABLE.search(body):
            remedy = 'Use import { name } from "./file.js", and export before a declaration.'
            raise InputError("this line cannot be joined", remedy, _place(file, found))
        for found in DECLARED.finditer(body):
            if (owner := owners.setdefault(found[1], file)) != file:
                cause = f"{owner} declares {quoted(found[1])} too"
                raise InputError(cause, "Rename one of the two.", _place(file, found))
        bodies.append(body)

    for entry in entries:
        add(f"client/{entry}.js")
    return "(() => {\n" + "\n".join(bodies) + "})();"


def _blank_named_import(found: re.Match[str]) -> str:
    return found[0] if re.search(r"\sas\s", found[0]) else "\n" * found[0].count("\n")


def _place(file: str, found: re.Match[str]) -> Place:
    return Place(file, found.string.count("\n", 0, found.start()) + 1)
