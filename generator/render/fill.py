"""Filling one page's slots, in its title, description and body."""

import re
from collections.abc import Callable
from html import escape, unescape

from markupsafe import Markup

from generator import limits
from generator.model.document import SLOT, Document
from generator.model.page import Filled, Plan
from generator.problems import InputError, Problem, quoted, reporting
from generator.prose import page_links
from generator.prose.headings import add_ids
from generator.render.expressions.evaluate import evaluate, printed
from generator.render.expressions.functions import Link
from generator.render.scope import Scope, Site

DESCRIPTION_LENGTH = 160
EXPRESSION = re.compile(r"\{\{(.*?)(\}\}|$)")


def fill(site: Site, plan: Plan, document: Document, problems: list[Problem]) -> Filled:
    page, file = Scope(site, plan), plan.file
    heading = {"title": file.title, "description": file.description}
    for key, text in heading.items():
        with reporting(problems, file.place(key)):
            heading[key] = fill_text(text, page)
    texts, blocks = {}, {}
    for index, (source, line, where) in enumerate(document.slots):
        with reporting(problems, file.body_place.below(line)):
            value = printed(evaluate(source, page), source)
            if isinstance(value, Markup) and not isinstance(value, Link):
                blocks[index] = _block(value, source, where, page)
            else:
                text = str(value) if isinstance(value, Link) else escape(value)
                texts[index] = f"<p>{text}</p>" if where == "paragraph" and text else text
        if page.blocks > limits.PAGE_BLOCKS:
            break
    body = SLOT.sub(lambda found: texts.get(int(found[1]), found[0]), document.html)
    body = add_ids(body) if document.ids_pending else body
    addresses = {each.file.key: at for at, each in site.plans.items()} if ".m" in body else {}
    body = page_links.resolve(body, file, addresses, problems)
    title, description = heading.values()
    lead = description or _first_paragraph(SLOT.sub("", body)) or title
    body = SLOT.sub(lambda found: blocks.get(int(found[1]), ""), body)
    reads = {key: frozenset(rules) for key, rules in page.reads.items()}
    scripts = tuple(sorted(page.scripts))
    return Filled(title, lead, body, reads, scripts, page.ads, page.lists_reviews)


def fill_text(text: str, page: Scope, show: Callable[[object, str], str] = printed) -> str:
    """A value of the front matter, which is plain text."""

    def replace(found: re.Match[str]) -> str:
        if not found[2]:
            raise InputError("an expression is never closed", "Close it with }}.")
        value = show(evaluate(found[1].strip(), page), found[1].strip())
        if isinstance(value, Markup):
            raise InputError(f"{quoted(found[0])} is not text", "Use it in the page's body.")
        return value

    return EXPRESSION.sub(replace, text) if "{{" in text else text


def _first_paragraph(body: str) -> str:
    found = re.search("<p>(.*?)</p>", body, re.DOTALL)
    text = " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""
    if len(text) <= DESCRIPTION_LENGTH:
        return text
    return text[:DESCRIPTION_LENGTH].rsplit(" ", 1)[0] + "…"


def _block(html: Markup, source: str, where: str, page: Scope) -> str:
    page.blocks += 1
    if page.blocks > limits.PAGE_BLOCKS:
        raise InputError(f"the page is over the limit of {limits.PAGE_BLOCKS} blocks", "Split it.")
    if where == "inline":
        cause = f"{quoted(source)} is a block, and stands within a sentence"
        raise InputError(cause, "Give it a line of its own.")
    return str(html)
