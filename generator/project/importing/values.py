"""Reading the values of an old site's settings and front matter, which may be of any type."""

import posixpath
import re
import unicodedata
from datetime import datetime, time
from typing import Any

from generator.parsing import dates
from generator.problems import InputError

Data = dict[str, Any]  # of texts, lists and mappings


def get(data: Any, *names: str) -> Any:
    """The value of the first of these keys to be there, in any letter case."""
    keys = {key.lower(): key for key in data} if isinstance(data, dict) else {}
    return next((data[keys[name.lower()]] for name in names if name.lower() in keys), None)


def take(data: Data, name: str) -> Any:
    """Removes a key, in any letter case, and gives its value."""
    return next((data.pop(key) for key in list(data) if key.lower() == name.lower()), None)


def as_text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def as_texts(value: Any) -> list[str]:
    return list(filter(None, map(as_text, value if isinstance(value, list) else [value])))


def as_mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def is_true(value: Any) -> bool:
    return as_text(value).lower() in ("true", "yes", "on")


def is_false(value: Any) -> bool:
    return as_text(value).lower() in ("false", "no", "off")


def merged(under: Data, over: Data) -> Data:
    both = {
        key: merged(under[key], value)
        for key, value in over.items()
        if isinstance(value, dict) and isinstance(under.get(key), dict)
    }
    return under | over | both


def as_datetime(text: str) -> datetime | None:
    """The date and time as written, less any offset from UTC."""
    try:
        return datetime.combine(dates.day(text), time()) + dates.clock(text)[0]
    except InputError:
        return None


def as_path(value: Any) -> str:
    """Within the site's folder, which is itself the empty path."""
    path = posixpath.normpath(as_text(value)).strip("/")
    return "" if path == "." else path


def without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
