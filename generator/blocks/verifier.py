"""The verifier's worked example."""

import json

from generator import fairness
from generator.blocks import cells
from generator.blocks.cells import Rows
from generator.blocks.scope import Scope
from generator.blocks.tool import refuse_in_a_post
from generator.blocks.view import Block, View

EXAMPLE = ("server seed", "client seed", 1, 3)


class Verdict(View):
    nonce: int
    names: str
    commitment: str
    arguments: str
    example: bool = True
    answered: bool = True
    match: bool = True
    mismatch: bool = False
    unchecked: bool = False
    several: bool = False
    most_mines: None = None


def verifier(scope: Scope) -> Block:
    refuse_in_a_post(scope)
    schemes = {each: fairness.scheme(each) for each in fairness.scheme_ids()}
    first = next(iter(schemes))
    steps = schemes[first].draw(*EXAMPLE)
    commitment = fairness.commitment(EXAMPLE[0])
    keys = ("server-seed", "client-seed", "nonce", "mines", "hash", "scheme")
    verdict = Verdict(
        nonce=EXAMPLE[2],
        names=", ".join(fairness.tile_name(step.tile) for step in steps),
        commitment=commitment,
        arguments=", ".join(map(json.dumps, (*EXAMPLE, fairness.TILES))),
    )
    parts = {
        "id": scope.block_id,
        "schemes": schemes,
        "choices": [(key, each.name) for key, each in schemes.items()],
        "example": dict(zip(keys, map(str, (*EXAMPLE, commitment, first)), strict=True)),
        "mines": [step.tile for step in steps],
        "rows": Rows(
            cells.headings(range(1, len(steps) + 1)),
            cells.plain(f"{fairness.tile_name(step.tile)} ({step.tile})" for step in steps),
            cells.plain(step.message for step in steps),
            cells.plain(step.bytes for step in steps),
            cells.plain(step.number for step in steps),
        ),
    }
    views = (verdict, {f"is-{key}": key == first for key in schemes})
    scripts = ("verifier", *(f"schemes/{each}" for each in schemes))
    return Block("verifier", views, parts, scripts, live=True)
