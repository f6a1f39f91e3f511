"""The Jinja templates: a publisher's own first, then the built-in ones."""

import os
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from jinja2 import (
    BytecodeCache,
    Environment,
    FunctionLoader,
    StrictUndefined,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from generator import formatting
from generator.locations import bundled
from generator.model.cache import Cache, digest
from generator.problems import InputError, Place, nearest, quoted
from generator.reading.text import read_bytes, read_text

MACROS = "components/macros.html"


class _Compiled(BytecodeCache):
    """One entry for all, so that a build which needs few templates keeps the others."""

    def __init__(self, store: Cache) -> None:
        key = digest("templates")
        self.compiled: dict[str, bytes] = store.get(key) or {}
        store.put(key, self.compiled)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.compiled[bucket.key] = bucket.bytecode_to_string()


class Templates:
    def __init__(self, content_folder: Path, store: Cache) -> None:
        own = Path(os.path.normpath(content_folder / ".." / "templates"))
        self.folders = (own, bundled("templates"))
        self._files: set[str] = set()
        self.source, self.macro = cache(self._source), cache(self._macro)
        self._jinja = Environment(
            loader=FunctionLoader(self._load),
            bytecode_cache=_Compiled(store),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        # Most table cells recur from page to page, so each is rendered once.
        self._cell = cache(lambda entry: self.macro("cell")(*entry))
        self._jinja.filters |= {"cells": self._cells, "day": formatting.day}
        self._jinja.filters |= {"counted": formatting.counted, "span": formatting.span}
        self._jinja.filters["dialled"] = formatting.dialled

    @cached_property
    def fingerprint(self) -> str:
        """Changes when any template does."""
        parts = []
        for top in self.folders:
            for folder, _, names in sorted(os.walk(top, followlinks=True)):
                for path in (os.path.join(folder, name) for name in sorted(names)):
                    with suppress(InputError):
                        parts += [ascii(path), read_bytes(path).decode("latin-1")]
        return digest(*parts).hex()

    def path(self, name: str) -> Path | None:
        found = (folder / name for folder in self.folders if ".." not in name.split("/"))
        return next((path for path in found if os.path.isfile(path)), None)

    def names(self, folder: str, suffix: str) -> list[str]:
        files = (file for each in self.folders for file in (each / folder).glob(f"[!.#]*{suffix}"))
        return sorted({f"{folder}/{file.name}" for file in files})

    def _source(self, name: str) -> tuple[str, str]:
        """A template's text, and its file's name."""
        path = None if name.startswith("/") else self.path(name)
        if path is None:
            known = self.names(name.partition("/")[0], "")
            remedy = nearest(name, known, "Create it under templates/.")
            raise InputError(f"there is no template {quoted(name)}", remedy)
        try:
            return read_text(path, str(path)), str(path)
        except InputError as error:
            raise InputError(error.cause, error.remedy, error.place or Place(str(path))) from None

    def render(self, name: str, values: Mapping[str, object]) -> str:
        text: str = self._guarded(lambda: self._jinja.get_template(name).render(values))
        return text

    def _macro(self, name: str) -> Callable[..., Markup]:
        module = self._guarded(lambda: self._jinja.get_template(MACROS).module)
        if not hasattr(module, name):
            remedy = "Copy it from the built-in template of the same name."
            place = Place(self.source(MACROS)[1])
            raise InputError(f"the macro {quoted(name)} is missing", remedy, place)
        return lambda *arguments: self._guarded(partial(getattr(module, name), *arguments))

    def _cells(self, row: Iterable[tuple[object, ...]]) -> Markup:
        return Markup("".join(map(self._cell, row)))

    def _load(self, name: str) -> tuple[str, str, None]:
        text, file = self.source(name)
        self._files.add(file)
        return text, file, None

    def _guarded(self, run: Callable[[], Any]) -> Any:
        """A template is a program: whatever it raises is reported at its own line."""
        try:
            return run()
        except TemplateSyntaxError as error:
            place = Place(error.filename or "templates", error.lineno)
            cause = f"the template cannot be read ({error.message})"
            raise InputError(cause, "Mend its Jinja syntax.", place) from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [Place(f.filename, f.lineno or 1) for f in frames if f.filename in self._files]
            if isinstance(error, InputError):
                place_or_none = error.place or (own[-1] if own else None)
                raise InputError(error.cause, error.remedy, place_or_none) from None
            if not own:
                raise
            remedy = "Compare it with the built-in template of the same name."
            raise InputError(f"the template failed ({error})", remedy, own[-1]) from None
