"""The verifier, the practice board and random layouts."""

import json
from fractions import Fraction

from markupsafe import Markup

from generator import fairness, formatting
from generator.model.operator import Operator
from generator.render.blocks.entries import Entry, heading
from generator.render.blocks.tool import View, block_id, naming, tool
from generator.render.scope import BOARD, Scope

EXAMPLE = ("server seed", "client seed", 1, 3)
OPENING_BALANCE = "1000"


def verifier(page: Scope) -> Markup:
    schemes = {each: fairness.scheme(each) for each in fairness.scheme_ids()}
    page.scripts |= {"verifier", *(f"schemes/{each}" for each in schemes)}
    first = next(iter(schemes))
    steps = schemes[first].draw(*EXAMPLE)
    commitment = fairness.commitment(EXAMPLE[0])
    keys = ("server-seed", "client-seed", "nonce", "mines", "hash", "scheme")
    view = {
        "example": True,
        "answered": True,
        "match": True,
        f"is-{first}": True,
        "nonce": EXAMPLE[2],
        "names": ", ".join(fairness.tile_name(step.tile) for step in steps),
        "commitment": commitment,
        "arguments": ", ".join(map(json.dumps, (*EXAMPLE, fairness.TILES))),
    }
    return page.render(
        "verifier",
        id=block_id(page),
        v=view,
        schemes=schemes,
        choices=[(key, each.name) for key, each in schemes.items()],
        example=dict(zip(keys, map(str, (*EXAMPLE, commitment, first)), strict=True)),
        mines=[step.tile for step in steps],
        rows=[
            (heading(at), Entry(f"{fairness.tile_name(s.tile)} ({s.tile})"), *map(Entry, s[:3]))
            for at, s in enumerate(steps, 1)
        ],
    )


def practice(page: Scope, mines: int | None = None, operator: Operator | None = None) -> Markup:
    page.ads = False
    page.scripts.add("schemes/stake")
    operator, chosen = page.choose(operator, mines)
    first = naming(operator, operator.rules.cell(chosen.mines, 1))
    view: View = {"idle": True, "next-tile": first["chance"], "first": first["multiplier"]}
    view |= {"balance": formatting.fixed(Fraction(OPENING_BALANCE), 2), "played": 0}
    view |= dict.fromkeys(("result", "expected"), formatting.fixed(Fraction(0), 2))
    return tool(page, "practice", operator, chosen, view, balance=OPENING_BALANCE)


def patterns(
    page: Scope,
    mines: int | None = None,
    picks: int | None = None,
    operator: Operator | None = None,
) -> Markup:
    operator, cell = page.choose(operator, mines, picks, BOARD)
    return tool(page, "patterns", operator, cell, {"one-in": formatting.one_in(1 / cell.chance)})
