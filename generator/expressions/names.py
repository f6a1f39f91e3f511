"""What each name in an expression stands for."""

from collections.abc import Callable
from functools import partial

from generator import blocks
from generator.blocks.articles import author_of
from generator.blocks.scope import Scope
from generator.expressions import functions, subjects
from generator.expressions.values import Subject, constants, lazily
from generator.model import figure
from generator.parsing.addresses import slug
from generator.problems import InputError, nearest, quoted


def _member(scope: Scope, name: str) -> object:
    value = getattr(scope.spec.member, name)
    if not value:
        remedy = f"Add “each: [{name}]” to the front matter."
        raise InputError(f"{quoted(name)} belongs to a family of pages", remedy)
    if name == "author":
        return _author(scope, value)
    if name == "tag":
        return value
    return figure.count(value) if name == "mines" else figure.rate(value)


def _author(scope: Scope, key: str) -> Subject:
    author = scope.facts.settings.authors[key]
    fields: dict[str, Callable[[], object]] = {
        "id": lambda: slug(key),
        "name": lambda: author.name,
        "bio": lambda: author.bio,
        "url": lambda: author.url,
        "address": lambda: author_of(scope.facts, key).address,
    }
    return lazily("an author", fields, author.name)


def _games(scope: Scope, what: str, every_game: bool) -> Subject:
    """Both a list, and a way to any one game by its key."""

    def items() -> list[object]:
        games = scope.facts.games()
        return [subjects.of_game(scope, game) for game in games if every_game or game.is_default]

    def read(key: str) -> object:
        return subjects.of_game(scope, scope.facts.game(key))

    return Subject(what, (), read, items=items, open_ended=True)


def _site(scope: Scope) -> Subject:
    settings = scope.facts.settings
    fields: dict[str, Callable[[], object]] = {
        "title": lambda: settings.title,
        "minimum_age": lambda: figure.count(scope.facts.minimum_age()),
        "language": lambda: settings.language,
        "base_url": lambda: settings.base_url,
        "default_bet": scope.facts.default_bet,
        "outside_hosts": settings.outside_hosts,
        "script_hosts": partial(settings.outside_hosts, "scripts"),
    }
    return lazily("the site", fields, settings.title)


def _sponsor(scope: Scope) -> Subject | str:
    for each in scope.facts.settings.sponsor:
        values = {"name": each.name, "url": each.url, "relationship": each.relationship}
        return constants("the sponsor", values, each.name)
    return ""


def _page(scope: Scope) -> Subject:
    address = scope.spec.first
    return subjects.of_page(scope, partial(functions.listing, scope, address), address)


NAMES: dict[str, Callable[[Scope], object]] = {
    "operator": lambda scope: subjects.of_operator(scope, scope.game),
    "game": lambda scope: subjects.of_game(scope, scope.game),
    "operators": partial(_games, what="operators", every_game=False),
    "games": partial(_games, what="games", every_game=True),
    **{name: partial(_member, name=name) for name in ("mines", "rtp", "tag", "author")},
    "site": _site,
    "sponsor": _sponsor,
    "page": _page,
}


def look_up(scope: Scope, name: str, called: bool) -> object:
    """`games` is a list, and with brackets a block."""
    function = functions.FUNCTIONS.get(name) or blocks.find(name)
    if name in NAMES and not (called and function):
        return NAMES[name](scope)
    if function:
        return partial(function, scope)
    known = (*NAMES, *functions.FUNCTIONS, "holds", *blocks.MODULES, *scope.own_blocks)
    raise InputError(f"the name {quoted(name)} is not known", nearest(name, known))
