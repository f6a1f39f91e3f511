"""The stylesheet, scripts and pictures, each under a name made from its bytes."""

import struct
import zlib
from functools import cache
from hashlib import sha256
from typing import NamedTuple

import minify_html

from generator import colour
from generator.model.settings import Settings
from generator.render.bundle import bundle
from generator.render.hosts import HASHED
from generator.render.templates import Templates

EVERY_PAGE = "page"
DARK_CONTRAST = 7
PREVIEW_SIZE = (1200, 630)


class Asset(NamedTuple):
    address: str
    data: bytes


class Assets:
    def __init__(self, templates: Templates, settings: Settings) -> None:
        self.templates = templates
        self.script = cache(self._script)
        dark = colour.readable(settings.accent, colour.DARK_BACKGROUND, DARK_CONTRAST)
        sheets = [templates.source(name)[0] for name in templates.names("styles", ".css")]
        sheets.append(f":root{{--accent-on-light:{settings.accent};--accent-on-dark:{dark}}}")
        self.styles = _named("site.css", _minified("style", "\n".join(sheets)))
        icon = templates.render("layouts/icon.svg", {"site": settings})
        self.icon = _named("icon.svg", icon.encode())
        drawn = settings.base_url and not settings.image
        self.preview = _named("preview.png", _preview(settings.accent)) if drawn else None

    def _script(self, modules: tuple[str, ...]) -> Asset:
        source = bundle((EVERY_PAGE, *modules), self.templates)
        name = "-".join(each for each in modules if "/" not in each) or EVERY_PAGE
        return _named(f"{name}.js", _minified("script", source))


def _named(name: str, data: bytes) -> Asset:
    stem, _, suffix = name.rpartition(".")
    return Asset(f"/{HASHED}/{stem}.{sha256(data).hexdigest()[:10]}.{suffix}", data)


def _minified(tag: str, source: str) -> bytes:
    html = minify_html.minify(f"<{tag}>{source}</{tag}>", minify_css=True, minify_js=True)
    return html.removeprefix(f"<{tag}>").removesuffix(f"</{tag}>").encode()


def _preview(accent: str) -> bytes:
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
