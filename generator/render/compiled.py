"""Templates as Python code: shipped ready for the built-in ones, and cached for any other."""

import marshal
from collections.abc import Callable
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType

import jinja2

from generator.locations import bundled
from generator.model.cache import Cache, digest

FOLDER = "compiled"  # within templates/; `make generated` writes it


def shipped_file(name: str, source: str) -> Path:
    """Named for the source and for Jinja's version, so that a stale one is never found."""
    mark = sha256(f"{jinja2.__version__}\0{source}".encode()).hexdigest()[:12]
    stem = name.replace("/", "_").replace(".", "_")
    return bundled("templates") / FOLDER / f"{stem}_{mark}.py"


class CompiledTemplates:
    """One cache entry serves for all, so that a build which needs few keeps the others."""

    def __init__(self, store: Cache) -> None:
        self._store, self._key = store, digest("templates")
        self._kept: dict[str, tuple[bytes, bytes]] = store.get(self._key) or {}

    def code(self, name: str, source: str, file: str, compile_: Callable[[], CodeType]) -> CodeType:
        shipped = shipped_file(name, source)
        if shipped.is_file() and (code := SourceFileLoader(name, str(shipped)).get_code(name)):
            return code.replace(co_filename=file)
        mark = digest(file, source)
        if self._kept.get(name, (None,))[0] != mark:
            self._kept = {**self._kept, name: (mark, marshal.dumps(compile_()))}
            self._store.put(self._key, self._kept)
        cached: CodeType = marshal.loads(self._kept[name][1])
        return cached
