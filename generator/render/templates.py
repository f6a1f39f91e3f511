"""Running the Jinja templates, in one language."""

import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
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

from generator.languages.language import Language
from generator.model.cache import Cache, digest
from generator.problems import InputError, Place, quoted
from generator.render.template_files import TemplateFiles
from generator.render.wording import Wording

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
    def __init__(self, files: TemplateFiles, language: Language, store: Cache) -> None:
        self.files, self.language = files, language
        self.macro = cache(self._macro)
        self._loaded: set[str] = set()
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
        wording = Wording(language)
        self._jinja.globals |= wording.functions
        self._jinja.filters |= wording.filters | {"cells": self._cells}
        # Most table cells recur from page to page, so each is rendered once.
        self._cell = cache(lambda cell: self.macro("cell")(*cell))

    def render(self, name: str, values: Mapping[str, object]) -> str:
        text: str = self._guarded(lambda: self._jinja.get_template(name).render(values))
        return text

    def _macro(self, name: str) -> Callable[..., Markup]:
        module = self._guarded(lambda: self._jinja.get_template(MACROS).module)
        if not hasattr(module, name):
            remedy = "Copy it from the built-in template of the same name."
            place = Place(self.files.source(MACROS)[1])
            raise InputError(f"the macro {quoted(name)} is missing", remedy, place)
        return lambda *arguments: self._guarded(partial(getattr(module, name), *arguments))

    def _cells(self, row: Iterable[tuple[object, ...]]) -> Markup:
        return Markup("".join(map(self._cell, row)))

    def _load(self, name: str) -> tuple[str, str, None]:
        text, file = self.files.source(name)
        self._loaded.add(file)
        return text, file, None

    def place_in(self, frames: Iterable[traceback.FrameSummary]) -> Place | None:
        """The line that a template was running: its last one that is not in a shared macro."""
        places = [Place(f.filename, f.lineno or 1) for f in frames if f.filename in self._loaded]
        own = [each for each in places if each.file.startswith(str(self.files.own))]
        return next(reversed(own or places), None)

    def _guarded(self, run: Callable[[], Any]) -> Any:
        """A template is a program: whatever it raises is reported at its own line."""
        try:
            return run()
        except TemplateSyntaxError as error:
            at = Place(error.filename or "templates", error.lineno)
            cause = f"the template cannot be read ({error.message})"
            raise InputError(cause, "Mend its Jinja syntax.", at) from None
        except Exception as error:
            place = self.place_in(traceback.extract_tb(error.__traceback__))
            if isinstance(error, InputError):
                raise InputError(error.cause, error.remedy, error.place or place) from None
            if not place:
                raise
            remedy = "Compare it with the built-in template of the same name."
            raise InputError(f"the template failed ({error})", remedy, place) from None
