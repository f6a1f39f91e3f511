"""Contrast between colours, as WCAG 2 defines it."""

TEXT_CONTRAST = 4.5
# The least favourable backgrounds that `styles/tokens.css` puts the accent on.
LIGHT_BACKGROUND = "#f4f3ef"
DARK_BACKGROUND = "#1e2328"


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, background: str, least: float = TEXT_CONTRAST) -> str:
    """The nearest tint or shade of `colour` that has `least` contrast with `background`."""
    towards = 0 if _luminance(background) > 0.5 else 255
    mixes = (
        "#" + bytes(c + (towards - c) * step // 100 for c in channels(colour)).hex()
        for step in range(101)
    )
    return next(mix for mix in mixes if contrast(mix, background) >= least)


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in channels(colour)]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
