"""Finding a template's file: a publisher's own first, then the built-in one."""

import os
import posixpath
import re
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from generator.cache import digest
from generator.locations import bundled, public_name
from generator.parsing.text import read_bytes, read_text
from generator.problems import InputError, Place, nearest, quoted

IGNORED = re.compile(r"[.#]|__pycache__$")


class TemplateFiles:
    def __init__(self, content_folder: Path) -> None:
        self.own = Path(os.path.normpath(content_folder / ".." / "templates"))
        self.built_in = bundled("templates")
        self.source = cache(self._source)

    @cached_property
    def _own_names(self) -> frozenset[str]:
        same = os.path.realpath(self.own) == os.path.realpath(self.built_in)
        return frozenset(() if same else _names_under(self.own))

    @cached_property
    def _built_in_names(self) -> frozenset[str]:
        return frozenset(_names_under(self.built_in))

    @cached_property
    def _built_in_modules(self) -> dict[str, str]:
        """Where each of the client's modules lies, by its file name, which is unique."""
        return {posixpath.basename(n): n for n in self._built_in_names if n.startswith("client/")}

    def locate(self, name: str) -> str:
        """Where a template lies. A built-in module is found by its file name, in any folder.

        So an override may import `./ratio.js` or `../maths/ratio.js`, and may itself lie at its
        public name or where the original does.
        """
        original = self._built_in_modules.get(posixpath.basename(name))
        if original is None or name in self._own_names:
            return name
        return public_name(original) if public_name(original) in self._own_names else original

    @cached_property
    def fingerprint(self) -> str:
        """Changes when any template does."""
        parts = []
        for top, names in ((self.own, self._own_names), (self.built_in, self._built_in_names)):
            for name in sorted(names):
                with suppress(InputError):
                    parts += [ascii(name), read_bytes(f"{top}/{name}").decode("latin-1")]
            parts.append(ascii(top) if top is self.own and names else "")
        return digest(*parts).hex()

    def overrides(self, *folders: str) -> bool:
        """Whether the publisher has a file of their own in one of these folders."""
        return any(name.startswith(folders or "") for name in self._own_names)

    @cached_property
    def own_components(self) -> frozenset[str]:
        """Those that replace no built-in one, and so are blocks of the publisher's own."""
        new = (name.partition("/") for name in self._own_names - self._built_in_names)
        files = (file for folder, _, file in new if folder == "components")
        return frozenset(stem for file in files if (stem := file.removesuffix(".html")) != file)

    def names(self, folder: str, suffix: str = "") -> list[str]:
        return sorted(
            name
            for name in self._own_names.union(map(public_name, self._built_in_names))
            if name.rpartition("/")[0] == folder and name.endswith(suffix)
        )

    def own_sources(self, suffix: str) -> dict[str, str]:
        return {n: self.source(n)[0] for n in sorted(self._own_names) if n.endswith(suffix)}

    def built_in_source(self, name: str) -> tuple[str, str] | None:
        name = self._built_in_modules.get(posixpath.basename(name), name)
        return _read(self.built_in / name) if name in self._built_in_names else None

    def _source(self, name: str) -> tuple[str, str]:
        """A template's text, and its file's name."""
        name = self.locate(name)
        inside = not name.startswith("/") and ".." not in name.split("/")
        for path in (self.own / name, self.built_in / name) if inside else ():
            if os.path.isfile(path):
                return _read(path)
        remedy = nearest(name, self.names(name.partition("/")[0]), "Create it under templates/.")
        raise InputError(f"there is no template {quoted(name)}", remedy)


def _read(path: Path) -> tuple[str, str]:
    try:
        return read_text(path, str(path)), str(path)
    except InputError as error:
        raise error.or_at(Place(str(path))) from None


def _names_under(folder: Path, above: tuple[str, ...] = ()) -> list[str]:
    real = os.path.realpath(folder)
    if any(Path(each).is_relative_to(real) for each in above):
        cause = "this link leads back to a folder above it"
        raise InputError(cause, "Remove the link.", Place(str(folder)))
    try:
        entries = [entry for entry in os.scandir(folder) if not IGNORED.match(entry.name)]
    except OSError:
        return []
    names: list[str] = []
    for entry in entries:
        if os.path.isdir(entry):
            inner = _names_under(folder / entry.name, (*above, real))
            names += (f"{entry.name}/{name}" for name in inner)
        else:
            names.append(entry.name)
    return names
