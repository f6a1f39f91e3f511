"""Leading each link to the page that its reader should get."""

import posixpath
import re
from html import escape, unescape
from urllib.parse import unquote

from generator.facts.facts import Facts
from generator.model.page import Listing
from generator.problems import InputError, Problem, nearest, quoted, reporting
from generator.render.plan import tidy_address
from generator.render.templates import Templates

LINK = re.compile(r'(<a\s(?:[^<>]*?\s)?href=")(/(?!/)[^"#?]*)([^"]*"[^<>]*>)(.*?</a>)', re.DOTALL)
WITHOUT_SLASH = re.compile(r'<a\s(?:[^<>]*?\s)?href="/(?!/)[^"#?]*[^"#?/]["#?]')


def to_readers_pages(html: str, facts: Facts, templates: Templates) -> str:
    """A link stays in the page's language, or else says which one it leads to."""

    def lead(link: re.Match[str]) -> str:
        opening, typed, attributes, rest = link.groups()
        if "hreflang=" in opening or "hreflang=" in attributes:
            return link[0]
        path = unquote(unescape(typed))
        found = facts.page_for(path) or (not path.endswith("/") and facts.page_for(path + "/"))
        if not found:
            return link[0]
        address, language = found
        if language != facts.language.tag:
            attributes = f'{attributes[:-1]} hreflang="{language}">'
            label = templates.render("components/other_language.html", {"tag": language})
            rest = f"{rest.removesuffix('</a>')}{label.rstrip()}</a>"
        return f"{opening}{typed if address == path else escape(address)}{attributes}{rest}"

    has_work = len(facts.settings.languages) > 1 or WITHOUT_SLASH.search(html)
    return LINK.sub(lead, html) if has_work else html


def related_pages(facts: Facts, problems: list[Problem]) -> list[Listing]:
    """Each is given by its address or by its file. One that is held back is left out."""
    file = facts.plan.file
    found: list[Listing] = []
    for written in file.related:
        with reporting(problems, file.place("related")):
            if written.endswith((".md", ".markdown")):
                beside = posixpath.join(posixpath.dirname(file.key), written)
                keys = (
                    posixpath.normpath(beside),
                    written.lstrip("/"),
                    f"pages/{written.lstrip('/')}",
                )
                addresses = (facts.ask("address_of", key) for key in keys)
                address = next(filter(None, addresses), "")
                known = any(facts.ask("is_held_back", key) for key in keys)
            else:
                address = tidy_address(written)
                known = facts.ask("is_held_back", address)
            if page := facts.page_for(address) if address else None:
                found += filter(None, [facts.listing(page[0])])
            elif not known:
                remedy = nearest(written, facts.ask("addresses"), "Give its address, like /guide/.")
                raise InputError(f"there is no page at {quoted(written)}", remedy)
    return found
