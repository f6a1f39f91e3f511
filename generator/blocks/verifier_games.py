"""The games that the verifier offers: those with a scheme, and only their payout rules."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from generator import formatting
from generator.blocks.picker import name_among
from generator.languages.language import Language
from generator.model.figure import Figure
from generator.model.game import Game
from generator.model.payout_basis import payout_is_assumed
from generator.model.words import Own


class Offered(NamedTuple):
    operators: list[tuple[str, str]]  # the id and name of each
    # An `Offer` of templates/client/offer.js. Most games share their rules, which are sent once.
    for_script: dict[str, object]


def offered(every_game: Iterable[Game], language: Language) -> Offered:
    names: dict[str, str] = {}
    verifiable: dict[str, list[Game]] = {}
    for game in every_game:
        if game.key == game.operator_id:
            names[game.key] = language.text(Own(game.name))
        if game.scheme:
            verifiable.setdefault(game.operator_id, []).append(game)
    distinct: list[dict[str, object]] = []

    def entry(game: Game, siblings: list[Game]) -> tuple[str, str, int]:
        rules = _rules(game, language)
        if rules not in distinct:
            distinct.append(rules)
        is_the_only_one = len(siblings) == 1 and game.key == game.operator_id
        name = "" if is_the_only_one else language.text(name_among(game, siblings))
        return game.key, name, distinct.index(rules)

    games = {key: [entry(game, own) for game in own] for key, own in verifiable.items()}
    return Offered([(key, names[key]) for key in games], {"games": games, "rules": distinct})


def _rules(game: Game, language: Language) -> dict[str, object]:
    rules = game.rules
    stated = None if rules.max_win else game.max_win
    amounts: dict[str, Fraction | None] = {
        "rtp": rules.rtp and rules.rtp * 100,
        "cap": rules.cap,
        "maxWin": rules.max_win,
        "statedAmount": stated.amount if stated else None,
    }
    others = {
        "counts": None if isinstance(rules.mines, range) else rules.mines,
        "table": {f"{m},{k}": formatting.plain(paid) for (m, k), paid in rules.table.items()},
        "payoutRounding": rules.payout_rounding,
        "payoutDecimals": rules.payout_decimals is not None and str(rules.payout_decimals),
        "statedLimit": stated and f"{language.text(Figure(stated.amount))} {stated.currency}",
        "upperBound": game.upper_bound,
        "assumed": payout_is_assumed(game),
    }
    return {
        "scheme": game.scheme,
        "tiles": rules.tiles,
        "least": rules.mines[0],
        "most": rules.mines[-1],
        "rounding": rules.rounding.value,
        "decimals": rules.decimals,
        "pays": rules.pays,
        **{name: formatting.plain(value) for name, value in amounts.items() if value},
        **{name: value for name, value in others.items() if value},
    }
