"""Scripts and styles as esbuild shortened them, for as long as their sources are unchanged."""

import json
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any

from generator.render.join import join
from generator.render.template_files import TemplateFiles

FOLDER = "bundles"  # written by scripts/bundle.js
BLOCK_STYLES = "styles/blocks"
# A page that has only these parts, as the home page does, is spared what the others share.
CALCULATOR_BLOCKS = frozenset(
    ("calculator", "working", "chart", "ladder", "summary", "full_table", "table_links")
) | {"pictures", "privacy", "related", "search"}
OTHER_BLOCKS_STYLES = "styles/blocks-other.css"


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
