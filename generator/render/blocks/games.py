"""Mines beside crash and Plinko."""

from fractions import Fraction
from math import log10

from markupsafe import Markup

from generator import formatting
from generator.model.content import Games, PlinkoTable
from generator.model.operator import Operator
from generator.odds import games as odds
from generator.odds import targets
from generator.odds.games import Outcome
from generator.problems import InputError
from generator.render.blocks import entries, plot
from generator.render.blocks.entries import Entry
from generator.render.blocks.target import USUAL_TARGET, checked
from generator.render.blocks.tool import View, tool
from generator.render.scope import Scope

BELOW_ONE = 0.25  # of the axis, which is linear up to 1× and logarithmic after


def games(page: Scope, target: Fraction = USUAL_TARGET, operator: Operator | None = None) -> Markup:
    data = _data(page)
    operator, chosen = page.choose(operator)
    cell = targets.first_reaching(operator.rules, chosen.mines, checked(target))
    table = data.plinko[len(data.plinko) // 2]
    spreads = {
        "crash": odds.crash(data.crash_rtp, target),
        "plinko": odds.plinko(table.rows, table.multipliers),
    }
    view: View = {"goal": formatting.precise_times(target), "reached": bool(cell)}
    if cell and cell.price:
        spreads["mines"] = odds.all_or_nothing(cell.chance, cell.price.paid)
        view |= {"goal-picks": cell.picks, "short": cell.price.paid < target}
        view["really"] = formatting.precise_times(cell.price.paid)
    decades = plot.decades(int(max(each[-1].multiplier for each in spreads.values())))
    view |= {"x-middle": f"{10 ** (decades // 2):,}×", "x-end": f"{10**decades:,}×"}
    for name, outcomes in spreads.items():
        reach = outcomes[-1].chance if name == "mines" else odds.at_least(outcomes, target)
        view |= _figures(name, outcomes, reach, decades)
    return tool(
        page,
        "games",
        operator,
        chosen,
        view,
        {"target": formatting.plain(target), "plinko": _key(table)},
        crash=formatting.plain(data.crash_rtp * 100),
        tables={_key(each): each for each in data.plinko},
        payouts={
            _key(each): [each.rows, *map(formatting.plain, each.multipliers)]
            for each in data.plinko
        },
        rows=zip(
            (entries.heading(formatting.precise_times(o.multiplier)) for o in spreads["plinko"]),
            entries.aligned(formatting.chance(o.chance) for o in spreads["plinko"]),
            strict=True,
        ),
    )


def plinko_tables(page: Scope) -> Markup:
    data = _data(page)
    rows = [
        (
            entries.heading(table.rows),
            Entry(table.risk, "text"),
            Entry(formatting.percent(odds.mean(odds.plinko(table.rows, table.multipliers)), 4)),
            Entry(" · ".join(map(formatting.precise, table.multipliers)), "text"),
        )
        for table in data.plinko
    ]
    crash = formatting.rate(data.crash_rtp)
    return page.render("plinko_tables", rows=rows, source=data.plinko_source, crash=crash)


def _data(page: Scope) -> Games:
    data = page.site.content.games
    if data is None or not data.plinko:
        remedy = "Put a sound games.yaml in the content folder, or remove the block."
        raise InputError("this block needs Plinko's payout tables", remedy)
    return data


def _key(table: PlinkoTable) -> str:
    return f"{table.rows}-{table.risk}"


def _figures(name: str, outcomes: list[Outcome], reach: Fraction, decades: int) -> View:
    def across(multiplier: Fraction) -> float:
        if multiplier < 1:
            return float(multiplier) * BELOW_ONE
        return BELOW_ONE + (1 - BELOW_ONE) * log10(multiplier) / decades

    return {
        f"{name}-reach": formatting.chance(reach),
        f"{name}-lose": formatting.chance(1 - odds.at_least(outcomes, Fraction(1))),
        f"{name}-deviation": formatting.fixed(odds.deviation(outcomes, 2), 2),
        f"{name}-return": formatting.chance(odds.mean(outcomes)),
        f"{name}-bars": plot.stems((across(o.multiplier), float(o.chance)) for o in outcomes),
    }
