"""What of a finished page its readers can search."""

from html import escape

from selectolax.lexbor import LexborHTMLParser

from generator.model.hosting import is_embed
from generator.model.page import Finished, Plan

FOLDER = "pagefind"  # under each language's root; components/search.html names it too
UNSEEN = "[hidden], [aria-hidden=true], .visually-hidden, .no-script, noscript, template, script"
# Controls say the same on every page, and lists of other pages would be found in their place.
NOT_ITS_OWN = "form, label, select, button, svg, nav, .posts, .pager, [data-pagefind-ignore]"


def is_searched(plan: Plan) -> bool:
    return plan.indexed and plan.sheet == 1 and not is_embed(plan.file.layout)


def searchable(page: Finished) -> str:
    """Its title and the visible words of its body, as a page of their own."""
    body = LexborHTMLParser(page.html).css_first("[data-body]")
    if body is None:
        return f"<html><body><h1>{escape(page.filled.title)}</h1></body></html>"
    unwanted = {node.mem_id: node for node in body.css(f"{UNSEEN}, {NOT_ITS_OWN}")}
    for node in reversed(unwanted.values()):
        node.decompose()
    # A table's bare figures would swell the index and fill every excerpt.
    for cell in reversed(body.css("td, th")):
        if not any(map(str.isalpha, cell.text())):
            cell.decompose()
    # Pagefind would run these into the words beside them.
    for node in body.css("td, th, dt, dd, small, br"):
        node.insert_before(" ")
    return f"<html><body><h1>{escape(page.filled.title)}</h1>{body.html}</body></html>"
