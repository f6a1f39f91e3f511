"""An operator's `sources` and `claims`."""

from collections.abc import Mapping
from typing import Any

from generator.content import values
from generator.content.rules import RULES
from generator.content.schema import Fields, choice, many, record
from generator.model.game import Claim, Source
from generator.model.rule_values import serialize
from generator.odds import board

SOURCE = record(
    {
        "title": values.text,
        "url": values.url,
        "read_on": values.day,
        "basis": choice(
            "operator", "second-hand", "definition", first_hand="operator", secondhand="second-hand"
        ),
        "supports": record(RULES),
        "conflicts": record(RULES),
    },
    ["title"],
)
COUNT = values.whole(1, board.MAX_TILES)
CELL_KEYS = {"mines": COUNT, "picks": COUNT, "multiplier": values.multiplier}
CLAIMS = record(
    {
        "max_multiplier": values.multiplier,
        "cells": many(record(CELL_KEYS, list(CELL_KEYS))),
        "source": values.text,
    }
)


def source_of(
    fields: Fields, table_name: str | None, table: str, as_first_stamped: Mapping[str, str]
) -> Source:
    """A source that names the table's file vouches only for the cells that it held then."""
    found = fields.values
    supports, conflicts = (_reported(found.get(key)) for key in ("supports", "conflicts"))
    source = Source(
        found["title"],
        found.get("basis", "second-hand"),
        {rule: serialize(rule, value) for rule, value in (supports | conflicts).items()},
        found.get("url", ""),
        found.get("read_on"),
        fields.place,
        tuple(conflicts),
    )
    if not table_name or supports.get("table") != table_name:
        return source
    cells = as_first_stamped.get(source.reading, table)
    return source._replace(supports={**source.supports, "table": cells}, names_table=True)


def _reported(fields: Fields | None) -> dict[str, Any]:
    return fields.values if fields else {}


def claims_of(fields: Fields) -> tuple[Claim, ...]:
    claims = [
        Claim(cell.values["multiplier"], (cell.values["mines"], cell.values["picks"]), cell.place)
        for cell in fields.values.get("cells", ())
    ]
    if "max_multiplier" in fields.values:
        maximum = Claim(fields.values["max_multiplier"], None, fields.places["max_multiplier"])
        claims.insert(0, maximum)
    return tuple(claims)
