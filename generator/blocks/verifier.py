"""The verifier: its worked example, and the games that it offers."""

import json
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from generator import fairness, formatting
from generator.blocks import cells
from generator.blocks.cells import Rows
from generator.blocks.picker import name_among
from generator.blocks.scope import Scope
from generator.blocks.tool import refuse_in_a_post
from generator.blocks.view import Block, View
from generator.languages.language import Language
from generator.model import figure
from generator.model.figure import Figure
from generator.model.game import Game, payout_is_assumed
from generator.model.messages import Message, PublisherText

EXAMPLE_SCHEME = "stake"
EXAMPLE = fairness.Round("server seed", "client seed", nonce=1, mines=3)

# Here and not in the template, since a publisher's copy of that may read `scheme.method`.
METHODS = {
    "stake": Message(
        "The server seed is the key of an HMAC-SHA256 of the message. Each mine takes its next "
        "four bytes as a number, and that number chooses an entry, counted from 0, among the "
        "tiles left."
    ),
    "shuffle": Message(
        "Shuffle’s help page describes Stake’s scheme. We have not seen its hash or its grid, or "
        "tested a round that was played there."
    ),
    "bc-game": Message(
        "The server seed is the key of an HMAC-SHA256 of the message. Twice over, that hash is "
        "hashed again, and the tiles are sorted by its rotations. The bytes are each mine’s last "
        "sort key; the number is BC.Game’s own for the tile, counted from 1."
    ),
    "duel": Message(
        "The server seed, decoded from hex, is the key of an HMAC-SHA256 of each message. The "
        "tiles are shuffled from the last to the first, and the first ones are the mines. Each "
        "row is the swap that settled a mine. The hash is of the decoded seed."
    ),
    "liqd": Message(
        "The server seed, decoded from hex, is the key of an HMAC-SHA256 of each message. Each "
        "mine is drawn from the tiles left and swapped to the front. The hash is of the seed’s "
        "text."
    ),
}


class Described(NamedTuple):
    name: str
    method: str  # how to read its steps
    recipe: str
    has_grid: bool
    hashes_key: bool


class Verdict(View):
    """The example's board. Nothing is said of its hash, lest that be taken for a reader's round."""

    nonce: int
    names: str
    numbers: str
    scheme_name: str
    first_number: int
    last_number: int
    commitment: str
    arguments: str
    most_nonces: Figure
    example: bool = True
    answered: bool = True
    match: bool = False
    mismatch: bool = False
    unchecked: bool = False
    several: bool = False
    most_mines: None = None


def verifier(scope: Scope) -> Block:
    refuse_in_a_post(scope)
    facts = scope.facts
    schemes = fairness.every_scheme()
    scheme = schemes[EXAMPLE_SCHEME]
    steps = scheme.steps(EXAMPLE)
    verdict = Verdict(
        nonce=EXAMPLE.nonce,
        names=", ".join(fairness.tile_name(step.tile) for step in steps),
        numbers=", ".join(str(step.tile + scheme.first_number) for step in steps),
        scheme_name=scheme.name,
        first_number=scheme.first_number,
        last_number=scheme.first_number + EXAMPLE.tiles - 1,
        commitment=scheme.commitment(EXAMPLE.server_seed),
        arguments=", ".join(map(json.dumps, EXAMPLE)),
        most_nonces=figure.count(fairness.MAX_ROUNDS),
    )
    fields = ("server-seed", "client-seed", "nonce", "mines", "tiles", "hash", "scheme")
    entered = dict(
        zip(fields, map(str, (*EXAMPLE, verdict.commitment, EXAMPLE_SCHEME)), strict=True)
    )
    games = offered(facts.choices(), facts.language)
    with facts.unreviewed():
        opening_game = facts.default_game().key
    parts = {
        "id": scope.block_id,
        "schemes": {key: _described(key, each, facts.language) for key, each in schemes.items()},
        "choices": [(key, each.name) for key, each in schemes.items()],
        # Every version of the template hands this to the script.
        "example": entered | {"schemes": {key: traits(each) for key, each in schemes.items()}},
        "operators": games.operators,
        "offer": games.for_script | {"opening": opening_game},
        "mines": [step.tile for step in steps],
        "rows": Rows(
            cells.headings(range(1, len(steps) + 1)),
            cells.plain(f"{fairness.tile_name(step.tile)} ({step.tile})" for step in steps),
            cells.plain(step.message for step in steps),
            cells.plain(step.bytes for step in steps),
            cells.plain(step.number for step in steps),
        ),
    }
    views = (verdict, {f"is-{key}": key == EXAMPLE_SCHEME for key in schemes})
    scripts = ("verifier", *(f"schemes/{each}" for each in schemes))
    return Block("verifier", views, parts, scripts, live=True)


def _described(key: str, scheme: fairness.Scheme, language: Language) -> Described:
    method = language.text(METHODS.get(key, ""))
    return Described(scheme.name, method, scheme.recipe, scheme.has_grid, scheme.hashes_key)


def traits(scheme: fairness.Scheme) -> dict[str, object]:
    """A `Traits` of client/fairness/fairness.js."""
    return {
        "name": scheme.name,
        "first": scheme.first_number,
        "hasGrid": scheme.has_grid,
        "onlyTiles": scheme.only_tiles,
        "decodesKey": scheme.decodes_key,
        "hashesKey": scheme.hashes_key,
        "unconfirmed": not scheme.confirmed,
    }


class Offered(NamedTuple):
    operators: list[tuple[str, str]]  # the id and name of each
    # An `Offer` of client/tools/offer.js. Most games share their rules, which are sent once.
    for_script: dict[str, object]


def offered(every_game: Iterable[Game], language: Language) -> Offered:
    names: dict[str, str] = {}
    verifiable: dict[str, list[Game]] = {}
    for game in every_game:
        if game.key == game.operator_id:
            names[game.key] = language.text(PublisherText(game.name))
        if game.scheme:
            verifiable.setdefault(game.operator_id, []).append(game)
    distinct: list[dict[str, object]] = []

    def entry(game: Game, siblings: list[Game]) -> tuple[str, str, int]:
        rules = payout_rules(game, language)
        if rules not in distinct:
            distinct.append(rules)
        is_the_only_one = len(siblings) == 1 and game.key == game.operator_id
        name = "" if is_the_only_one else language.text(name_among(game, siblings))
        return game.key, name, distinct.index(rules)

    games = {key: [entry(game, own) for game in own] for key, own in verifiable.items()}
    return Offered([(key, names[key]) for key in games], {"games": games, "rules": distinct})


def payout_rules(game: Game, language: Language) -> dict[str, object]:
    """A `GameRules` of client/tools/offer.js."""
    rules = game.rules
    stated = None if rules.max_win else game.max_win
    amounts: dict[str, Fraction | None] = {
        "rtp": rules.rtp and rules.rtp * 100,
        "lowestRtp": game.lowest_rtp and game.lowest_rtp * 100,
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
