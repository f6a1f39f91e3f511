"""An operator's whole table as CSV, JSON or text."""

import json
from collections.abc import Iterable
from functools import cache

from generator import formatting
from generator.model.operator import Operator
from generator.odds import board
from generator.odds.rules import Cell

COLUMNS = (
    "mines",
    "picks",
    "chance_numerator",
    "chance_denominator",
    "chance",
    "fair",
    "multiplier",
)
Row = tuple[int, int, int, int, str, str, str | None]


@cache
def _board_columns(tiles: int, mines: int, picks: int) -> tuple[int, int, int, int, str, str]:
    chance = board.chance(tiles, mines, picks)
    decimal = formatting.trimmed(formatting.significant(chance, 10))
    return mines, picks, *chance.as_integer_ratio(), decimal, formatting.fixed(1 / chance, 2, "")


def rows(operator: Operator, cells: Iterable[Cell]) -> list[Row]:
    rules = operator.rules
    return [
        (
            *_board_columns(rules.tiles, mines, picks),
            formatting.fixed(price.shown, rules.decimals, "") if price else None,
        )
        for mines, picks, _, price in cells
    ]


def as_csv(table: Iterable[Row]) -> str:
    """Numbers only, so no cell needs quotes and none can be taken for a formula."""
    lines = ("{},{},{},{},{},{},{}".format(*row[:6], row[6] or "") for row in table)
    return "\n".join((",".join(COLUMNS), *lines, ""))


def as_json(operator: Operator, table: Iterable[Row]) -> str:
    """Decimals are strings, which no parser turns into floating point."""
    rules = operator.rules
    document = {
        "operator": operator.id,
        "name": operator.name,
        "rtp": rules.rtp and formatting.plain(rules.rtp),
        "rounding": rules.rounding.value,
        "decimals": rules.decimals,
        "pays": rules.pays,
        "tiles": rules.tiles,
        "cap": rules.cap and formatting.plain(rules.cap),
        "cells": [dict(zip(COLUMNS, row, strict=True)) for row in table],
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def as_text(operator: Operator, cells: Iterable[Cell]) -> str:
    lines = [("mines", "picks", "chance", "1 in", "fair", "multiplier")]
    for mines, picks, chance, price in cells:
        shown = formatting.times(price.shown, operator.rules.decimals) if price else None
        odds = formatting.chance(chance), formatting.one_in(1 / chance)
        fair = formatting.times(1 / chance)
        lines.append((str(mines), str(picks), *odds, fair, shown or formatting.UNPUBLISHED))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "".join("  ".join(map(str.rjust, line, widths)) + "\n" for line in lines)


def data_files(operator: Operator) -> dict[str, bytes]:
    table = rows(operator, operator.rules.cells())
    return {
        f"data/{operator.id}.csv": as_csv(table).encode(),
        f"data/{operator.id}.json": as_json(operator, table).encode(),
    }
