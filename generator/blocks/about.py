"""Blocks about the site itself."""

from generator import formatting
from generator.blocks.lighter import MOST_LISTED
from generator.blocks.scope import Scope
from generator.blocks.view import Block
from generator.model import figure
from generator.model.rule_values import OFFER
from generator.model.words import Printable, Words

NEIGHBOURS = 8


def table_links(scope: Scope) -> Block:
    """Links to the static tables, which need no script. They are a menu, and state no figure."""
    facts = scope.facts
    with facts.unreviewed():
        counts = facts.game(facts.settings.default_operator).read(OFFER).mines
    groups: dict[str, list[tuple[Printable, str]]] = {
        "mines": [(str(mines), f"/mines/{mines}/") for mines in counts],
        "operators": _operator_links(scope),
        "rtps": [
            (figure.rate(rtp), f"/rtp/{formatting.plain(rtp * 100)}/")
            for rtp in facts.settings.rtp_levels
        ],
    }
    links = {
        name: [(label, page[0]) for label, usual in group if (page := facts.page_for(usual))]
        for name, group in groups.items()
    }
    return Block("table_links", parts={"here": scope.plan.address, **links})


def _operator_links(scope: Scope) -> list[tuple[Printable, str]]:
    """Of a long list, this page's own and the next few, round a ring that leaves none out."""
    names = scope.facts.ask("operator_names")
    rest: list[tuple[Printable, str]] = []
    if len(names) > MOST_LISTED:
        own = scope.plan.member.operator or scope.facts.settings.default_operator
        start = next((at for at, (key, _) in enumerate(names) if key == own), 0)
        names = [names[(start + step) % len(names)] for step in range(NEIGHBOURS)]
        rest = [(Words("All operators"), "/operators/")]
    return [*((name, f"/operators/{key}/") for key, name in names), *rest]


def disclosure(_scope: Scope) -> Block:
    return Block("relationships")


def helplines(_scope: Scope) -> Block:
    return Block("helplines")


def reviews(scope: Scope) -> Block:
    language = scope.facts.language.tag
    files = [file for file in scope.facts.reviews() if file.language == language]
    old = dict.fromkeys(source for file in files for source in file.old_sources)
    return Block("reviews", parts={"files": files, "old_sources": list(old)})
