"""HTML to a tree, as a browser reads it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser


def parse_html(html: str | bytes) -> "LexborHTMLParser":
    from selectolax.lexbor import LexborHTMLParser  # which a build with nothing to render spares

    return LexborHTMLParser(html)
