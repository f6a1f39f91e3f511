"""The games that a tool offers, each with the rules that its script needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import isqrt

from generator import formatting
from generator.blocks.scope import Scope
from generator.facts.game import WatchedGame
from generator.languages.language import AT_RTP, Language
from generator.model import figure
from generator.model.game import Game
from generator.model.words import Joined, Own, Words

ForScript = dict[str, object]  # a `Rules` of templates/client/odds.js


@dataclass(frozen=True)
class Picker:
    """A template gets it as a list of every game's rules, which also has these fields."""

    rules: Sequence[ForScript]
    operators: Sequence[tuple[str, str]]  # the id and name of each
    operator: str  # the chosen one's id
    games: Sequence[tuple[str, str]]  # the key and name of each of its games


def picker(scope: Scope, chosen: WatchedGame) -> Picker:
    facts = scope.facts
    games = facts.choices()
    siblings = _by_operator(tuple(games))
    rules = [
        _for_script(
            game,
            facts.language,
            _own_name(game, siblings[game.operator_id]),
            tuple(facts.settings.excluded(game.excludes)),
        )
        for game in games
    ]
    own = [each for each in rules if each.get("brand", each["id"]) == chosen.operator_id]
    return Picker(
        rules,
        [
            (game.key, facts.language.text(Own(game.name)))
            for game in games
            if game.key == game.operator_id
        ],
        chosen.operator_id,
        [(str(each["id"]), str(each.get("game", each["label"]))) for each in own],
    )


@lru_cache(maxsize=1)
def _by_operator(games: tuple[Game, ...]) -> dict[str, list[Game]]:
    found: dict[str, list[Game]] = {}
    for game in games:
        found.setdefault(game.operator_id, []).append(game)
    return found


def _own_name(game: Game, siblings: list[Game]) -> str | None:
    """What tells it from its operator's other games; nothing if the name must be made up."""
    if len(siblings) == 1:
        return None
    side = isqrt(game.rules.tiles)
    by_size = sum(each.rules.tiles == game.rules.tiles for each in siblings) == 1
    return game.own_name or (f"{side}×{side}" if by_size and side**2 == game.rules.tiles else "")


@lru_cache(maxsize=4096)
def _for_script(
    game: Game, language: Language, own_name: str | None, excluded: tuple[str, ...]
) -> ForScript:
    rules = game.rules
    at_rtp = Words(AT_RTP.message, rtp=figure.rate(rules.rtp))
    stated_limit = game.max_win if rules.max_win is None else None
    always: ForScript = {
        "id": game.key,
        "choice": (game.key, game.name),
        "label": language.text(at_rtp) if game.is_reference else game.name,
        "rtp": _plain(rules.rtp and rules.rtp * 100),
        "tiles": rules.tiles,
        "least": rules.mines[0],
        "most": rules.mines[-1],
        "rounding": rules.rounding.value,
        "decimals": rules.decimals,
        "pays": rules.pays,
    }
    where_set: ForScript = {
        "brand": own_name is not None and game.operator_id,
        "game": own_name is not None
        and language.text(Own(own_name) if own_name else Words("Standard")),
        "counts": not isinstance(rules.mines, range) and rules.mines,
        "cap": _plain(rules.cap),
        "table": {f"{m},{k}": _plain(paid) for (m, k), paid in rules.table.items()},
        "payoutRounding": rules.payout_rounding,
        "payoutDecimals": "" if rules.payout_decimals is None else str(rules.payout_decimals),
        "maxWin": _plain(rules.max_win),
        "statedLimit": stated_limit
        and f"{language.text(figure.Figure(stated_limit.amount))} {stated_limit.currency}",
        "reference": game.is_reference,
        "upperBound": game.upper_bound,
        "excluded": language.text(Joined(tuple(map(Own, excluded)))),
    }
    return always | {name: value for name, value in where_set.items() if value}


def _plain(value: Fraction | None) -> str:
    return formatting.plain(value) if value else ""
