"""Scripts and styles as esbuild shortened them, for as long as their sources are unchanged."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any

from generator.render.join import join
from generator.render.template_files import TemplateFiles

FOLDER = "bundles"  # written by scripts/bundle.js
BLOCK_STYLES = "styles/blocks"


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
        names = self.files.names(BLOCK_STYLES, ".css")
        return frozenset(name.rpartition("/")[2].removesuffix(".css") for name in names)

    def styles(self, blocks: Iterable[str]) -> str:
        names = self.files.names("styles", ".css") + [
            f"{BLOCK_STYLES}/{each}.css" for each in blocks
        ]
        return "".join(
            self._built(name) if self._is_fresh(name) else self.files.source(name)[0] + "\n"
            for name in names
        )

    def _is_fresh(self, name: str) -> bool:
        bundle = self._index.get(name)
        return bundle is not None and self._digest(bundle["sources"]) == bundle["digest"]

    def _digest(self, names: Iterable[str]) -> str:
        return sha256("".join(self.files.source(name)[0] for name in names).encode()).hexdigest()

    def _built(self, name: str) -> str:
        return (self.files.built_in / FOLDER / name).read_text("utf-8")
