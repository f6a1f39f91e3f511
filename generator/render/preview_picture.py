"""The picture that stands for the site where a link to it is shared."""

import struct
import zlib

from generator import colour

SIZE = (1200, 630)


def preview_picture(accent: str) -> bytes:
    """A board in the accent colour, as a PNG. It holds no figure, so it cannot go stale."""
    width, height = SIZE
    tile, gap = 86, 14
    left, top = ((side - 5 * tile - 4 * gap) // 2 for side in SIZE)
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
