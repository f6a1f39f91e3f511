"""Duel's scheme: the whole board is shuffled from its end, and the first entries are the mines."""

from generator.fairness import Round, Scheme, Step, unbiased

RECIPE = f"""\
{unbiased.RECIPE}
for turn in range(tiles - 1):
    last, other = tiles - turn - 1, draw(turn, tiles - turn)
    order[last], order[other] = order[other], order[last]
for tile in sorted(order[:mines]):
    print(tile)"""


def steps(played: Round) -> list[Step]:
    order = list(range(played.tiles))
    swaps = [
        unbiased.take(played, turn, order, first=0, place=played.tiles - turn - 1)
        for turn in range(played.tiles - 1)
    ]
    # The last swap settles the first entry too.
    swaps.append(swaps[-1]._replace(tile=order[0]))
    return sorted(swaps[-played.mines :], key=lambda step: step.tile)


SCHEME = Scheme("Duel", RECIPE, steps, has_grid=False, decodes_key=True, hashes_key=True)
