"""Where Hugo puts a page: its `permalinks`, and how it spells a path."""

import posixpath
import re
import unicodedata
from datetime import datetime
from typing import NamedTuple

from generator.problems import InputError, quoted
from generator.project.importing.values import Data, as_text, get, is_true, without_accents

TOKEN = re.compile(r":(\w+)(?:\[(\w*)(:?)(\w*)\])?")
# Hugo's names, and then the parts of Go's own layout for a time.
DATE_TOKENS = {
    "year": "%Y",
    "month": "%m",
    "day": "%d",
    "monthname": "%B",
    "weekday": "%w",
    "weekdayname": "%A",
    "2006": "%Y",
    "06": "%y",
    "01": "%m",
    "02": "%d",
    "Jan": "%b",
    "January": "%B",
    "Mon": "%a",
    "Monday": "%A",
}
UNPADDED_TOKENS = {"yearday": "%j", "1": "%m", "2": "%d"}


class Location(NamedTuple):
    """All that a page's address may be made from."""

    kind: str  # page, section, taxonomy or term
    folders: list[str]  # above it
    name: str
    sections: list[str]
    title: str = ""
    slug: str = ""
    date: datetime | None = None


def address_of(at: Location, config: Data, url: str = "") -> str:
    """From its language's root. `url` is the page's own."""
    if url:
        return "/" + _expand(url, at, config).lstrip("/")
    section = at.sections[0] if at.sections else "/"
    patterns = get(config, "permalinks")
    pattern = as_text(get(get(patterns, at.kind), section))
    if not pattern and at.kind in ("page", "term"):
        pattern = as_text(get(patterns, section))
    if pattern:
        path = _expand(pattern, at, config)
    else:
        path = "/".join([*at.folders, at.slug if at.slug and at.kind == "page" else at.name])
    path = re.sub("/+", "/", "/" + urlize(path, config)).rstrip("/")
    ugly = get(config, "uglyURLs")
    is_ugly = at.kind in ("page", "term") and (is_true(ugly) or is_true(get(ugly, section)))
    return path.removesuffix(".html") + ".html" if path and is_ugly else path + "/"


def aliases_of(written: list[str], address: str, root: str, config: Data) -> list[str]:
    """Early versions of Hugo left out the language's `root`, and later ones heed `uglyURLs`."""
    above = posixpath.dirname(address.rstrip("/"))
    found = [posixpath.join(above, alias) for alias in written]
    found += [root + alias for alias in written if root and not re.match(f"{root}/|[^/]", alias)]
    if is_true(get(config, "uglyURLs")):
        found += [alias.rstrip("/") + ".html" for alias in found if not alias.endswith(".html")]
    return found


def _expand(pattern: str, at: Location, config: Data) -> str:
    return TOKEN.sub(lambda token: urlize(_token(token, at).replace("+", " "), config), pattern)


def _token(token: re.Match[str], at: Location) -> str:
    name = token[1]
    if name in DATE_TOKENS or name in UNPADDED_TOKENS:
        if at.date is None:
            raise InputError(f"its address needs a date for {quoted(token[0])}", "Give it one.")
        if name in UNPADDED_TOKENS:
            return at.date.strftime(UNPADDED_TOKENS[name]).lstrip("0")
        return at.date.strftime(DATE_TOKENS[name])
    if name == "sections":
        return "/".join(_sliced(at.sections, *token.groups("")[1:]))
    known = {
        "section": "".join(at.sections[:1]),
        "title": at.title.replace("/", "-"),
        "slug": at.slug or at.title.replace("/", "-"),
        **dict.fromkeys(("filename", "contentbasename"), at.name),
        **dict.fromkeys(("slugorfilename", "slugorcontentbasename"), at.slug or at.name),
    }
    if name not in known:
        cause = f"{quoted(token[0])} in its address is not known"
        raise InputError(cause, "Give the page a “url”.")
    return known[name]


def _sliced(sections: list[str], start: str, colon: str, end: str) -> list[str]:
    """For `:sections[1:last]` and the like."""
    first, last = (
        int(bound) if bound.isdecimal() else len(sections) - 1 if bound else None
        for bound in (start, end)
    )
    return sections[first:last] if colon or first is None else sections[first : first + 1]


def urlize(text: str, config: Data) -> str:
    """As Hugo spells it in an address."""
    if is_true(get(config, "removePathAccents")):
        text = without_accents(text)
    kept = (
        c for c in text if c in "./_#+~-@" or c.isspace() or unicodedata.category(c)[0] in "LMN"
    )
    text = re.sub(r"\s+", "-", re.sub(r"\s*-\s*", "-", "".join(kept).strip()))
    return text if is_true(get(config, "disablePathToLower")) else text.lower()
