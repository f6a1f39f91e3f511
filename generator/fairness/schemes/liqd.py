"""LIQD's scheme: the board is shuffled from its start, one entry for each mine."""

from generator.fairness import Round, Scheme, Step, unbiased

RECIPE = f"""\
{unbiased.RECIPE}
for turn in range(mines):
    other = turn + draw(turn, tiles - turn)
    order[turn], order[other] = order[other], order[turn]
    print(order[turn])"""


def steps(played: Round) -> list[Step]:
    order = list(range(played.tiles))
    return [
        unbiased.take(played, turn, order, first=turn, place=turn) for turn in range(played.mines)
    ]


SCHEME = Scheme("LIQD", RECIPE, steps, first_number=1, has_grid=False, decodes_key=True)
