"""Blocks about other sites: those that this one loads from, and those that would frame it."""

from generator.blocks.scope import Scope
from generator.blocks.view import Block
from generator.model.page import url_of
from generator.problems import InputError, nearest, quoted

STAND_IN_URL = "https://example.org/"


def privacy(scope: Scope) -> Block:
    settings = scope.facts.settings
    script_hosts = settings.outside_hosts("scripts")
    parts = {
        "script_hosts": script_hosts,
        "other_hosts": [each for each in settings.outside_hosts() if each not in script_hosts],
        "has_own_scripts": any(each.startswith("/") for each in settings.scripts),
    }
    return Block("privacy", parts=parts)


def embed_code(scope: Scope, address: str = "/embed/") -> Block:
    """The lines with which another site frames a page, in this page's language if it has it."""
    facts = scope.facts
    found = facts.page_for(address)
    if found is None:
        remedy = nearest(address, facts.ask("addresses"), "Add one with “layout: embed”.")
        raise InputError(f"there is no page at {quoted(address)}", remedy)
    if not facts.ask("may_be_framed", found[0]):
        cause = f"other sites may not frame the page at {quoted(found[0])}"
        raise InputError(cause, "Give it “layout: embed”, or name a page that has it.")
    parts = {
        "url": url_of(facts.settings.base_url or STAND_IN_URL, found[0]),
        "stand_in": "" if facts.settings.base_url else STAND_IN_URL,
        "title": facts.title_of(found[0]),
    }
    return Block("embed_code", parts=parts)
