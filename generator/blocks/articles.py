"""Blocks for a site's articles: lists of posts, and a table of contents."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from generator.blocks.scope import Scope
from generator.blocks.view import Block, View
from generator.facts.facts import Facts
from generator.model.page import Listing, sheet_address
from generator.problems import InputError


class Named(NamedTuple):
    """A tag or an author, with its page if it has one."""

    name: str
    address: str


class Post(View):
    title: str
    address: str
    description: str
    published: date | None
    author: Named | None
    tags: list[Named]
    held_back: bool


def posts(
    scope: Scope, folder: str = "", tag: str = "", limit: int | None = None, author: str = ""
) -> Block:
    """With no limit, a long list goes on over further pages."""
    facts, plan = scope.facts, scope.plan
    if limit is not None and limit < 1:
        raise InputError(f"a limit of {limit} lists nothing", "Give 1 or more, or leave it out.")
    wanted = (folder, tag or plan.member.tag, author or plan.member.author)
    addresses: Sequence[str] = facts.ask("dated_pages", facts.language.tag, *wanted)
    addresses = [each for each in addresses if each != plan.first]
    size = limit or facts.settings.posts_per_page
    sheets = 1 if limit else max(1, ceil(len(addresses) / size))
    sheet = min(plan.sheet, sheets)  # another list on the page may be longer
    scope.sheets = max(scope.sheets, sheets)
    listed = map(facts.listing, addresses[(sheet - 1) * size : sheet * size])
    parts = {
        "posts": [_post(facts, listing) for listing in listed if listing],
        "sheet": sheet,
        "sheets": sheets,
        "newer": sheet_address(plan.first, sheet - 1) if sheet > 1 else "",
        "older": sheet_address(plan.first, sheet + 1) if sheet < sheets else "",
    }
    return Block("posts", parts=parts)


def _post(facts: Facts, listing: Listing) -> Post:
    return Post(
        title=listing.title,
        address=listing.address,
        description=listing.description,
        published=listing.published,
        author=author_of(facts, listing.author) if listing.author else None,
        tags=tags_of(facts, listing.tags),
        held_back=listing.held_back,
    )


def author_of(facts: Facts, written: str) -> Named:
    """`written` is a key of the site's authors, or else a name."""
    author = facts.settings.authors.get(written)
    if author is None:
        return Named(written, "")
    own = author.page or f"/authors/{written}/"
    page = own if author.page or facts.has_page(own) else facts.family_page("author", written)
    return Named(author.name, page or author.url)


def tags_of(facts: Facts, tags: Sequence[str]) -> list[Named]:
    return [Named(tag, facts.family_page("tag", tag)) for tag in tags]


def toc(_scope: Scope) -> Block:
    """Its headings are known only once the whole body is filled."""
    return Block("toc")
