"""Blocks about one mine count: the working, the ladder, the chart and its highlights."""

from fractions import Fraction
from functools import cache
from math import comb, log10

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.odds import board, targets
from generator.odds.rules import Cell
from generator.render.blocks import entries, plot
from generator.render.blocks.entries import Entry
from generator.render.blocks.tool import View, label, naming
from generator.render.scope import Scope

DOUBLE = Fraction(2)


def working(
    page: Scope,
    mines: int | None = None,
    picks: int | None = None,
    operator: Operator | None = None,
) -> Markup:
    operator, cell = page.choose(operator, mines, picks)
    rules, safe = operator.rules, operator.rules.tiles - cell.mines
    factors = board.factors(rules.tiles, cell.mines, cell.picks)
    view = naming(operator, cell) | {
        "safe": safe,
        "product": " × ".join(f"{top}/{bottom}" for top, bottom in factors) or "1",
        "value": formatting.equals(cell.chance),
        "ways": f"{comb(safe, cell.picks):,}",
        "all-ways": f"{comb(rules.tiles, cell.picks):,}",
        "inverse": formatting.equals(1 / cell.chance),
        "fair": formatting.times(1 / cell.chance),
        "unrounded": rules.rtp and formatting.equals(rules.rtp / cell.chance),
        "at-risk": cell.picks > 0,
        rules.rounding.value: True,
        cell.price.mark if cell.price else "": True,
    }
    preset = page.followed(operator, cell.mines)
    return page.render("working", v=view, follows=preset and preset.picks == cell.picks and preset)


@cache
def _odds_columns(tiles: int, mines: int) -> list[tuple[Entry, ...]]:
    counts = range(1, tiles - mines + 1)
    chances = [board.chance(tiles, mines, picks) for picks in counts]
    columns = (
        entries.aligned(map(formatting.chance, chances)),
        entries.aligned(formatting.one_in(1 / each) for each in chances),
        [Entry(formatting.times(1 / each)) for each in chances],
        entries.aligned(formatting.chance(board.next_tile(tiles, mines, k)) for k in counts),
    )
    return list(zip(*columns, strict=True))


def ladder(page: Scope, mines: int | None = None, operator: Operator | None = None) -> Markup:
    operator, chosen = page.choose(operator, mines)
    rules, preset = operator.rules, page.followed(operator, chosen.mines)
    cells = rules.ladder(chosen.mines)
    rows = [
        [entries.heading(cell.picks), entries.multiplier(rules, cell), *odds]
        for cell, odds in zip(cells, _odds_columns(rules.tiles, chosen.mines), strict=True)
    ]
    if preset:
        onward = (
            formatting.chance(cell.chance / chosen.chance) if cell.picks > chosen.picks else "—"
            for cell in cells
        )
        for row, entry in zip(rows, entries.aligned(onward), strict=True):
            row.insert(3, entry)
    view = naming(operator, chosen) | entries.marks(cells)
    return page.render("ladder", v=view, rows=rows, follows=preset)


def chart(page: Scope, mines: int | None = None, operator: Operator | None = None) -> Markup:
    operator, chosen = page.choose(operator, mines)
    rules = operator.rules
    cells = [rules.cell(chosen.mines, 0), *rules.ladder(chosen.mines)]
    last = len(cells) - len(cells) % 2
    shown = [cell.price.shown if cell.price else Fraction(1) for cell in cells]
    decades = plot.decades(int(max(shown)))
    chances = [(cell.picks / last, float(cell.chance)) for cell in cells]
    pays = [(at / last, log10(max(float(value), 1)) / decades) for at, value in enumerate(shown)]
    view = naming(operator, chosen) | {
        "x-middle": last // 2,
        "x-end": last,
        "y-middle": f"{10 ** (decades // 2):,}×",
        "y-top": f"{10**decades:,}×",
        "chance-line": plot.line(chances),
        "chance-dot": plot.dot(*chances[chosen.picks]),
        "multiplier-line": plot.line(pays),
        "multiplier-dot": plot.dot(*pays[chosen.picks]),
    }
    return page.render("chart", v=view, follows=page.followed(operator, chosen.mines))


def highlights(page: Scope, mines: int | None = None, operator: Operator | None = None) -> Markup:
    operator, chosen = page.choose(operator, mines)
    rules = operator.rules

    def described(cell: Cell) -> View:
        short = cell.price and cell.price.paid < DOUBLE <= cell.price.shown
        return naming(operator, cell) | {
            "one-in": formatting.one_in(1 / cell.chance),
            "miss": formatting.chance(1 - cell.chance),
            "next-tile": formatting.chance(board.next_tile(rules.tiles, cell.mines, cell.picks)),
            "really": cell.price and short and formatting.precise_times(cell.price.paid),
        }

    cells = rules.ladder(chosen.mines)
    double = targets.first_reaching(rules, chosen.mines, DOUBLE)
    step = targets.largest_step(rules, chosen.mines)
    return page.render(
        "highlights",
        operator=label(operator),
        first=described(cells[0]),
        double=double and described(double),
        step=step and [described(cell) for cell in step],
        clear=described(cells[-1]),
    )
