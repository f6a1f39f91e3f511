"""Tables of mines × picks."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.odds.rules import Cell, Rules
from generator.render.blocks import entries
from generator.render.blocks.entries import Entry
from generator.render.blocks.tool import block_id, naming
from generator.render.scope import Scope

SAMPLE = (1, 2, 3, 5, 10, 15, 20, 24)
SHADES = (2, 10, 100, 10_000)  # one in so many


def summary(page: Scope, operator: Operator | None = None) -> Markup:
    return _matrix(page, "summary", operator, SAMPLE)


def full_table(page: Scope, operator: Operator | None = None) -> Markup:
    return _matrix(page, "full_table", operator, None)


def _matrix(
    page: Scope, name: str, operator: Operator | None, sample: Sequence[int] | None
) -> Markup:
    operator, chosen = page.choose(operator)
    rules, preset = operator.rules, page.followed(operator)
    counts = [m for m in rules.mines if not sample or m in sample or m == rules.mines[0]]
    picks = [k for k in range(1, rules.tiles - counts[0] + 1) if not sample or k in sample]
    rows, shown = [], []
    for mines in counts:
        cells = [cell for cell in rules.ladder(mines) if not sample or cell.picks in sample]
        row = [_entry(rules, cell, bool(sample), bool(preset) and cell == chosen) for cell in cells]
        blanks = [Entry(entries.NONE, "none")] * (len(picks) - len(row))
        rows.append([entries.heading(mines), *row, *blanks])
        shown += cells
    view = naming(operator, chosen) | entries.marks(shown) | {"by-multiplier": bool(rules.rtp)}
    view["by-chance"] = not rules.rtp
    values = {"picks": picks, "rows": rows, "sample": sample, "follows": preset}
    return page.render(name, id=block_id(page), v=view, **values)


def _entry(rules: Rules, cell: Cell, with_chance: bool, chosen: bool) -> Entry:
    classes = f"s{_shade(cell.chance)}{' chosen' if chosen else ''}"
    if cell.price is None:
        return Entry(formatting.chance(cell.chance), classes)
    entry = entries.multiplier(rules, cell, classes)
    if not with_chance:
        return entry
    return entry._replace(
        small=" · ".join(filter(None, (formatting.chance(cell.chance), entry.small)))
    )


def _shade(chance: Fraction) -> int:
    return sum(chance.numerator * one_in >= chance.denominator for one_in in SHADES)
