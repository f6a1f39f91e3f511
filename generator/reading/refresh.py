"""The tag with which a page sends its reader on."""

import re

CONTENT = re.compile(
    r"""\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.IGNORECASE | re.DOTALL
)


def refresh_target(http_equiv: str | None, content: str | None) -> str:
    """From the attributes of a `<meta>`; nothing unless it leads to an address."""
    found = (http_equiv or "").strip().lower() == "refresh" and CONTENT.match(content or "")
    return (found[1] or found[2] or found[3] or "").strip() if found else ""
