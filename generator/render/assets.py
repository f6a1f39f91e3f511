"""The stylesheet, scripts and pictures, each under a name made from its bytes."""

import json
import struct
import zlib
from collections.abc import Iterable
from functools import cache, cached_property
from hashlib import sha256
from typing import NamedTuple

from generator import colour
from generator.model.page import HASHED, Needs
from generator.model.settings import Settings
from generator.render.bundles import Bundles, join
from generator.render.templates import Templates

DARK_CONTRAST = 7
EVERY_PAGE = "page"
EMBED = "embed"  # the name of that layout's own script and styles
PREVIEW_SIZE = (1200, 630)


class Asset(NamedTuple):
    address: str
    data: bytes


class Assets:
    def __init__(self, templates: Templates, settings: Settings) -> None:
        self.templates = templates
        self.bundles = Bundles(templates.files)
        self.script = cache(self._script)
        dark = colour.readable(settings.accent, colour.DARK_BACKGROUND, DARK_CONTRAST)
        self._accents = f":root{{--accent-on-light:{settings.accent};--accent-on-dark:{dark}}}"
        self._stylesheets = cache(self._stylesheet)
        icon = templates.render("layouts/icon.svg", {"site": settings})
        self.icon = hashed("icon.svg", icon.encode())
        drawn = settings.base_url and not settings.image
        self.preview = hashed("preview.png", preview_picture(settings.accent)) if drawn else None

    def styles(self, blocks: Iterable[str], embedded: bool = False) -> Asset:
        """One stylesheet, which takes in the styles of a block only for a page that has it."""
        wanted = (*blocks, EMBED) if embedded else blocks
        return self._stylesheets(tuple(sorted(self.bundles.styled_blocks.intersection(wanted))))

    @cached_property
    def embed_script(self) -> Asset:
        return hashed(f"{EMBED}.js", join([f"client/{EMBED}.js"], self.templates.files).encode())

    def used_by(self, needs: Iterable[Needs]) -> list[Asset]:
        found = [self.icon, *filter(None, [self.preview])]
        for _, scripts, blocks, embedded in needs:
            found += self.script(scripts), self.styles(blocks, embedded)
            if embedded:
                found.append(self.embed_script)
        return found

    def _stylesheet(self, blocks: tuple[str, ...]) -> Asset:
        return hashed("site.css", (self.bundles.styles(blocks) + self._accents).encode())

    def _script(self, modules: tuple[str, ...]) -> Asset:
        name, source = self.bundles.script((EVERY_PAGE, *modules))
        language = json.dumps(self.templates.language.for_script(), separators=(",", ":"))
        # The build says these two things itself, so that they hold under any override.
        prelude = f'PAGE_LANGUAGE={language};document.documentElement.classList.add("scripted");'
        return hashed(f"{name}.js", (prelude + source).encode())


def hashed(name: str, data: bytes) -> Asset:
    stem, _, suffix = name.rpartition(".")
    return Asset(f"/{HASHED}/{stem}.{sha256(data).hexdigest()[:10]}.{suffix}", data)


@cache
def preview_picture(accent: str) -> bytes:
    """A board in the accent colour, as a PNG. It holds no figure, so it cannot go stale."""
    width, height = PREVIEW_SIZE
    tile, gap = 86, 14
    left, top = ((side - 5 * tile - 4 * gap) // 2 for side in PREVIEW_SIZE)
    blank = bytes(width + 1)  # each row starts with its filter type
    rows = [blank] * top
    for row in range(5):
        inks = [1 if row == 0 else 3 if row == 4 and column > 1 else 2 for column in range(5)]
        line = bytes(left + 1) + bytes(gap).join(bytes([ink]) * tile for ink in inks)
        rows += [line.ljust(width + 1, b"\0")] * tile + [blank] * gap
    rows += [blank] * (height - len(rows))
    palette = (colour.LIGHT_BACKGROUND, accent, "#dddbd3", "#1c2126")
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(map(colour.channels, palette)),
        b"IDAT" + zlib.compress(b"".join(rows)),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
