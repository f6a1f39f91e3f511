"""Exact values as text, rounded once. `templates/client/format.js` prints the same."""

import re
from datetime import date
from fractions import Fraction

from generator.odds.rounding import divide

UNPUBLISHED = "not published"
MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)


def fixed(value: Fraction, places: int, separator: str = ",") -> str:
    """Half up (away from zero), to exactly `places` decimals."""
    top, bottom = value.as_integer_ratio()
    scale = 10**places
    units = divide(abs(top) * scale, bottom)
    sign = "−" if top < 0 and units else ""
    whole = sign + format(units // scale, separator)
    return f"{whole}.{units % scale:0{places}}" if places else whole


def significant(value: Fraction, figures: int, separator: str = ",") -> str:
    """At least `figures` significant figures; whole digits are never dropped."""
    top, bottom = abs(value).as_integer_ratio()
    places = 0
    while 0 < top * 10**places < bottom * 10 ** (figures - 1):
        places += 1
    if places and divide(top * 10**places, bottom) == 10**figures:
        places -= 1
    return fixed(value, places, separator)


def trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def plain(value: Fraction) -> str:
    """A value that was typed as a decimal, in its shortest spelling, for files and addresses."""
    return trimmed(fixed(value, 12, ""))


def precise(value: Fraction) -> str:
    """A step of the working: 8 significant figures, or 4 decimals if that is more."""
    return trimmed(fixed(value, 4) if abs(value) >= 1000 else significant(value, 8))


def precise_times(value: Fraction) -> str:
    return f"{precise(value)}×"


def equals(value: Fraction) -> str:
    """`precise`, after the sign that says whether it is exact."""
    text = precise(value)
    return f"{'=' if Fraction(text.replace(',', '')) == value else '≈'} {text}"


def chance(value: Fraction) -> str:
    percent = value * 100
    if percent in (0, 100):
        return f"{percent}%"
    if percent >= 1:
        text = fixed(percent, 2)
        return "over 99.99%" if text == "100.00" and percent < 100 else f"{text}%"
    return f"{fixed(percent, 4) if percent * 100 >= 1 else significant(percent, 2)}%"


def session_chance(value: Fraction) -> str:
    return "under 0.000001%" if 0 < value < Fraction(1, 10**8) else chance(value)


def one_in(value: Fraction) -> str:
    return significant(value, 3)


def times(value: Fraction, places: int = 2) -> str:
    return f"{fixed(value, places)}×"


def rate(value: Fraction) -> str:
    """An RTP or an edge, as it would be typed."""
    return f"{plain(value * 100)}%"


def percent(value: Fraction, places: int = 2) -> str:
    return f"{fixed(value * 100, places)}%"


def money(value: Fraction, places: int) -> str:
    """An expected amount, which never reads as nothing when it is something."""
    return significant(value, 2) if 0 < abs(value) * 10**places < 1 else fixed(value, places)


def signed(value: Fraction, places: int) -> str:
    return ("+" if value > 0 else "") + money(value, places)


def day(value: date) -> str:
    return f"{value.day} {MONTHS[value.month - 1]} {value.year}"


def span(values: range) -> str:
    return str(values[0]) if len(values) == 1 else f"{values[0]}–{values[-1]}"


def dialled(phone: str) -> str:
    """The digits of a `tel:` link; nothing for a number with letters or a note."""
    return re.sub(r"[^\d+]", "", phone) if re.fullmatch(r"\+?[\d ().-]+", phone) else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
