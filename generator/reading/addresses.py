"""Web addresses, hosts and names within the site, as people type them."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

from generator.model.settings import host_of
from generator.problems import InputError, quoted

HOST = re.compile(r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|[0-9a-f:]+")


def url(text: str) -> str:
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.netloc and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not HOST.fullmatch(host_of(text)) or re.search(r"[\s\\]", parts.netloc):
        cause = f"{quoted(text)} is not an http or https address"
        raise InputError(cause, "Write it in full, like https://example.org/.")
    return re.sub(r"""[\s"<>\\`]""", lambda found: quote(found[0]), text)


def base_url(text: str) -> str:
    parts = urlsplit(url(text))
    if parts.query or parts.fragment or "@" in parts.netloc:
        cause = f"{quoted(text)} holds more than a host and a path"
        raise InputError(cause, "Write it like https://example.org/mines/.")
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}/"


def host(text: str) -> str:
    """A domain, which stands for its subdomains too. A whole address will do."""
    found = host_of(text if "//" in text else "//" + text.removeprefix("*."))
    if " " in text or "." not in found or not HOST.fullmatch(found):
        raise InputError(f"{quoted(text)} is not a host", "Write it like casino.example.")
    return found.removeprefix("www.")


def slug(text: str) -> str:
    """Lower case with hyphens. Letters, digits and accents of any script are kept."""
    text = re.sub("['’]", "", unicodedata.normalize("NFC", text).lower())
    kept = (c if c == "_" or unicodedata.category(c)[0] in "LNM" else " " for c in text)
    return "-".join("".join(kept).split())
