"""A figure: an exact value that knows how it prints."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from generator import formatting, limits
from generator.problems import InputError, quoted


def _number(value: Fraction) -> str:
    small = 0 < abs(value) < 1
    return formatting.trimmed(
        formatting.significant(value, 8) if small else formatting.fixed(value, limits.DECIMALS)
    )


KINDS: dict[str, tuple[Callable[[Fraction], str], int, str]] = {
    # How it prints by default; with places, its scale and its unit.
    "number": (_number, 1, ""),
    "chance": (formatting.chance, 100, "%"),
    "rate": (formatting.rate, 100, "%"),
    "one-in": (formatting.one_in, 1, ""),
    "multiplier": (formatting.precise_times, 1, "×"),
}


@dataclass(frozen=True)
class Figure:
    value: Fraction | None  # None: it would follow from an unpublished RTP
    kind: str = "number"
    decimals: int | None = None

    def __str__(self) -> str:
        usual, scale, unit = KINDS[self.kind]
        if self.value is None:
            return formatting.UNPUBLISHED
        if self.decimals is None:
            return usual(self.value)
        return formatting.fixed(self.value * scale, self.decimals) + unit

    def __bool__(self) -> bool:
        return bool(self.value)

    def places(self, places: int) -> "Figure":
        if not 0 <= places <= limits.PLACES:
            cause = f"{places} places is outside the limit of 0 to {limits.PLACES}"
            raise InputError(cause, "Ask for fewer.")
        return replace(self, decimals=places)


def count(value: int) -> Figure:
    return Figure(Fraction(value))


def typed_number(text: str) -> Figure:
    """A literal, which keeps the decimals that it was typed with."""
    found = re.fullmatch(r"[0-9]+(?:\.([0-9]+))?", text.replace("_", ""))
    if not found or len(text) > limits.NUMBER_LENGTH:
        cause = f"{quoted(text)} is not a plain number of up to {limits.NUMBER_LENGTH} digits"
        raise InputError(cause, "Write it like 10 or 2.5.")
    return Figure(Fraction(found[0]), decimals=len(found[1]) if found[1] else None)
