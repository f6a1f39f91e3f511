"""Blocks for a site's articles: lists of posts, and a table of contents."""

from collections.abc import Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from generator.blocks.scope import Scope
from generator.blocks.view import Block, View
from generator.facts.facts import Facts
from generator.model.page import Listing, paged_address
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
    image: str


def posts(
    scope: Scope,
    folder: str = "",
    tag: str = "",
    limit: int | None = None,
    author: str = "",
    pictures: object = True,
) -> Block:
    """With no limit, a long list goes on over further pages."""
    facts, spec = scope.facts, scope.spec
    if limit is not None and limit < 1:
        raise InputError(f"a limit of {limit} lists nothing", "Give 1 or more, or leave it out.")
    wanted = (folder, tag or spec.member.tag, author or spec.member.author)
    addresses: Sequence[str] = facts.ask("dated_pages", facts.language.tag, *wanted)
    addresses = [each for each in addresses if each != spec.first]
    size = limit or facts.settings.posts_per_page
    page_count = 1 if limit else max(1, ceil(len(addresses) / size))
    page_number = min(spec.page_number, page_count)  # another list on the page may be longer
    scope.page_count = max(scope.page_count, page_count)
    listed = map(facts.listing, addresses[(page_number - 1) * size : page_number * size])
    parts = {
        "posts": [_post(facts, listing, bool(pictures)) for listing in listed if listing],
        "sheet": page_number,
        "sheets": page_count,
        "newer": paged_address(spec.first, page_number - 1) if page_number > 1 else "",
        "older": paged_address(spec.first, page_number + 1) if page_number < page_count else "",
    }
    return Block("posts", parts=parts)


def _post(facts: Facts, listing: Listing, with_picture: bool) -> Post:
    return Post(
        title=listing.title,
        address=listing.address,
        description=listing.description,
        published=listing.published,
        author=author_of(facts, listing.author) if listing.author else None,
        tags=tags_of(facts, listing.tags),
        held_back=listing.held_back,
        image=listing.image if with_picture else "",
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
