"""The value of a Liquid or Nunjucks `{{ output }}`, where it is a known variable or a text."""

import re
from collections.abc import Callable

from generator.project.importing.values import Data, as_datetime, as_mapping, without_accents

OUTPUT = re.compile(r"\{\{-?(.*?)-?\}\}")
TERM = r""""[^"]*"|'[^']*'|[\w.-]+"""
FILTER = re.compile(rf"\s*\|\s*(\w+)(?:\s*:\s*({TERM})|\(\s*({TERM})?\s*\))?")
FORM = re.compile(rf"\s*({TERM})((?:{FILTER.pattern})*)\s*")


def _from_root(text: str, _: str) -> str:
    return text if "://" in text else "/" + text.lstrip("/")


def _slug(text: str, _: str) -> str | None:
    """None for letters and signs that each generator spells out in a way of its own."""
    plain = without_accents(text.lower())
    plain = re.sub(r"['’](?=[st]\b)", "", plain).replace("&", " and ")
    is_plain = plain.isascii() and not re.search("[äöü]", text.lower())
    return "-".join(re.findall("[a-z0-9]+", plain)) if is_plain else None


def _date(text: str, form: str) -> str | None:
    when = as_datetime(text)
    is_portable = re.fullmatch("(?:[^%]*%[YymdbBjHMS])+[^%]*", form)
    return when.strftime(form) if when and is_portable else None


FILTERS: dict[str, Callable[[str, str], str | None]] = {
    **dict.fromkeys(("url", "safe", "escape", "htmlBaseUrl"), lambda text, _: text),
    **dict.fromkeys(("relative_url", "absolute_url"), _from_root),
    **dict.fromkeys(("slug", "slugify"), _slug),
    **dict.fromkeys(("downcase", "lower"), lambda text, _: text.lower()),
    "prepend": lambda text, other: other + text,
    "append": lambda text, other: text + other,
    "date": _date,
}


def value_of(output: str, variables: Data) -> str | None:
    """`output` is what stands between the braces."""
    form = FORM.fullmatch(output)
    if not form:
        return None
    value = _term(form[1], variables)
    for name, after_colon, in_brackets in FILTER.findall(form[2]):
        argument = _term(after_colon or in_brackets or "''", variables)
        if value is None or argument is None or name not in FILTERS:
            return None
        value = FILTERS[name](value, argument)
    return value


def filled(template: str, variables: Data) -> str | None:
    """With each `{{ output }}` replaced by its value. None if any part cannot be worked out."""
    parts = OUTPUT.split(template.strip())
    values = [value_of(part, variables) if at % 2 else part for at, part in enumerate(parts)]
    return None if None in values or "{%" in template else "".join(filter(None, values))


def _term(term: str, variables: Data) -> str | None:
    if term[0] in "\"'":
        return term[1:-1]
    value: object = variables
    for key in term.split("."):
        value = as_mapping(value).get(key)
    return value if isinstance(value, str) else None
