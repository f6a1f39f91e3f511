"""The geometry that every chart shares with `templates/client/plot.js`. Floats: pixels only."""

from collections.abc import Iterable
from math import floor

LEFT, WIDTH, BOTTOM, HEIGHT = 12, 296, 164, 144


def point(across: float, up: float) -> str:
    """Each runs from 0 to 1."""
    pixels = (LEFT + across * WIDTH, BOTTOM - up * HEIGHT)
    return " ".join(f"{floor(each * 10 + 0.5) / 10:g}" for each in pixels)


def line(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(point(*each) for each in points)


def dot(across: float, up: float) -> str:
    return f"M{point(across, up)}h0"


def stems(points: Iterable[tuple[float, float]]) -> str:
    return "".join(f"M{point(across, up)}V{BOTTOM}" for across, up in points)


def decades(highest: object) -> int:
    """The even power of ten that a logarithmic axis needs to hold a whole number."""
    digits = len(str(highest))
    return digits + digits % 2
