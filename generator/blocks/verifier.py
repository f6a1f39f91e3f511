"""The verifier, and its worked example."""

import json
from typing import NamedTuple

from generator import fairness
from generator.blocks import cells
from generator.blocks.cells import Rows
from generator.blocks.scope import Scope
from generator.blocks.tool import refuse_in_a_post
from generator.blocks.verifier_games import offered
from generator.blocks.view import Block, View
from generator.languages.language import Language
from generator.model import figure
from generator.model.figure import Figure
from generator.model.words import Words

EXAMPLE_SCHEME = "stake"
EXAMPLE = fairness.Round("server seed", "client seed", nonce=1, mines=3)

# Here and not in the template, since a publisher's copy of that may read `scheme.method`.
METHODS = {
    "stake": Words(
        "The server seed is the key of an HMAC-SHA256 of the message. Each mine takes its next "
        "four bytes as a number, and that number chooses an entry, counted from 0, among the "
        "tiles left."
    ),
    "bc-game": Words(
        "The server seed is the key of an HMAC-SHA256 of the message. Twice over, that hash is "
        "hashed again, and the tiles are sorted by its rotations. The bytes are each mine’s last "
        "sort key; the number is BC.Game’s own for the tile, counted from 1."
    ),
    "duel": Words(
        "The server seed, decoded from hex, is the key of an HMAC-SHA256 of each message. The "
        "tiles are shuffled from the last to the first, and the first ones are the mines. Each "
        "row is the swap that settled a mine. The hash is of the decoded seed."
    ),
    "liqd": Words(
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
        "example": entered | {"schemes": {key: _traits(each) for key, each in schemes.items()}},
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


def _traits(scheme: fairness.Scheme) -> dict[str, object]:
    """A `Traits` of templates/client/fairness.js."""
    return {
        "name": scheme.name,
        "first": scheme.first_number,
        "hasGrid": scheme.has_grid,
        "onlyTiles": scheme.only_tiles,
        "decodesKey": scheme.decodes_key,
        "hashesKey": scheme.hashes_key,
    }
