"""`operators/*.yaml`, and the tables that they name."""

from dataclasses import replace
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Any

from generator import formatting, limits
from generator.content import values
from generator.content.folder import YAML, Folder
from generator.content.schema import Fields, Reader, choice, many, record, scalar
from generator.model.operator import Claim, Operator, Source, spell
from generator.odds import board
from generator.odds.rounding import Rounding
from generator.odds.rules import Rules
from generator.problems import InputError, Place, Problem, failed, quoted, reporting
from generator.reading import numbers
from generator.reading.addresses import slug
from generator.reading.tables import read_table
from generator.reading.yaml_tree import Node

Cells = dict[tuple[int, int], Fraction]


def _rtp(text: str) -> Fraction | None:
    unpublished = text.lower() in ("unpublished", "not published", "unknown")
    return None if unpublished else numbers.rtp(text)


def _cap(text: str) -> Fraction | None:
    if text.lower() in ("none", "no"):
        return None
    cap = numbers.multiplier(text)
    if len(set(numbers.readings(text).values())) > 1:
        raise numbers.ambiguous(text)
    if cap < 1:
        raise InputError(f"a cap of {quoted(text)} is below 1×", "Write the highest multiplier.")
    return cap


def _mines(node: Node, problems: list[Problem]) -> range:
    if node.kind == "list":
        raise InputError("mines is a list, and could be counts or a range", "Write it like 1-20.")
    return scalar(numbers.span)(node, problems)


RULES: dict[str, Reader[Any]] = {
    "rtp": scalar(_rtp),
    "rounding": choice(*Rounding, floor="down", truncate="down", halfup="half-up"),
    "decimals": values.whole(0, limits.DECIMALS),
    "pays": choice("exact", "shown"),
    "tiles": values.whole(board.MIN_TILES, board.MAX_TILES),
    "mines": _mines,
    "cap": scalar(_cap),
    "table": values.text,
    "excludes": many(values.country, commas=True),
}
SOURCE = record(
    {
        "title": values.text,
        "url": values.url,
        "read_on": values.day,
        "basis": choice(
            "operator", "second-hand", "definition", first_hand="operator", secondhand="second-hand"
        ),
        "supports": record(RULES),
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
OPERATOR_KEYS = {
    "name": values.text,
    **RULES,
    "hosts": values.hosts,
    "sources": many(SOURCE),
    "claims": CLAIMS,
    "notes": many(values.text),
}
OPERATOR = record(OPERATOR_KEYS, ["name", "rtp"])


def load_operators(folder: Folder) -> dict[str, Operator] | None:
    """By name, with the yardsticks last. A site with no operator file has the fair game."""
    start = len(folder.problems)
    operators: dict[str, Operator] = {}
    for key in folder.files("operators", YAML):
        with reporting(folder.problems, Place(folder.name(key))):
            if fields := folder.yaml(key, OPERATOR):
                operator = _operator(folder, key, fields)
                first = operators.setdefault(operator.id, operator)
                if first is not operator:
                    cause = f"{first.places['name'].file} has the id {quoted(first.id)} too"
                    raise InputError(cause, "Rename one of the files.")
    if failed(folder.problems[start:]):
        return None
    ordered = sorted(operators.values(), key=lambda each: (each.is_reference, each.name.casefold()))
    return {each.id: each for each in ordered or [_fair(Place(folder.name("operators")))]}


def _fair(place: Place) -> Operator:
    source = Source("The definition of a fair game", "definition", {"rtp": "100%"}, "", None, place)
    return Operator("fair", "Fair", Rules(Fraction(1)), sources=(source,))


def _operator(folder: Folder, key: str, fields: Fields) -> Operator:
    found = fields.values
    identifier = slug(PurePosixPath(key).stem)
    if not identifier or len(identifier.encode()) > limits.ADDRESS_PART_BYTES:
        raise InputError("the file's name cannot serve as an id", "Name it after the operator.")
    rules = _rules(fields)
    if "table" in found:
        with reporting(folder.problems, fields.places["table"]):
            rules = replace(rules, table=_table(folder, folder.beside(key, found["table"]), rules))
    claims = found.get("claims")
    return Operator(
        identifier,
        found["name"],
        rules,
        found.get("excludes", ()),
        found.get("hosts", ()),
        tuple(_source(each, found.get("table"), rules) for each in found.get("sources", ())),
        _claims(claims) if claims else (),
        claims.values.get("source", "") if claims else "",
        found.get("notes", ()),
        fields.places,
    )


def _rules(fields: Fields) -> Rules:
    found = fields.values
    tiles = found.get("tiles", board.USUAL_TILES)
    mines = found.get("mines", range(1, tiles))
    if mines[-1] >= tiles:
        cause = f"{mines[-1]} mines leave no safe tile among {tiles}"
        raise InputError(cause, f"End the range at {tiles - 1} or less.", fields.places["mines"])
    rounding = Rounding(found.get("rounding", Rounding.HALF_UP))
    optional = {name: found[name] for name in ("decimals", "pays", "cap") if name in found}
    return Rules(found["rtp"], tiles, mines, rounding, **optional)


def _table(folder: Folder, key: str, rules: Rules) -> Cells:
    if rules.rtp is None:
        cause = "an operator whose RTP is unpublished shows no multiplier, so it has no table"
        raise InputError(cause, "Remove the table, or give the RTP.")
    table = read_table(folder.shared_text(key), folder.name(key), folder.problems)
    if table.assumed_rows:
        cause = "the matrix does not say whether its rows are mines or picks"
        raise InputError(cause, "Write Mines \\ Picks in its corner.", Place(folder.name(key)))
    if not table.entries:
        cause, remedy = "the table holds no multiplier", "Fill it in, or remove “table”."
        folder.problems.append(Problem(Place(folder.name(key)), cause, remedy, "warning"))
    cells = {}
    for mines, picks, multiplier, place in table.entries:
        if picks == 0 and multiplier == 1:
            continue
        if not picks or not rules.offers(mines, picks):
            cause = f"{mines} mines with {picks} picks is not a cell of this operator"
            remedy = f"It offers {formatting.span(rules.mines)} mines on {rules.tiles} tiles."
            folder.problems.append(Problem(place, cause, remedy))
        elif not multiplier or numbers.places(multiplier) > rules.decimals:
            cause = (
                f"a game with {rules.decimals} decimals cannot show {formatting.plain(multiplier)}"
            )
            remedy = "Write what its panel shows, or set “decimals”."
            folder.problems.append(Problem(place, cause, remedy))
        elif (price := rules.cell(mines, picks).price) and price.shown != multiplier:
            cells[mines, picks] = multiplier  # the rest of a pasted table repeats the formula
    return cells


def _source(fields: Fields, table_name: str | None, rules: Rules) -> Source:
    found = fields.values
    reported = dict(found["supports"].values) if "supports" in found else {}
    if table_name and reported.get("table") == table_name:
        reported["table"] = rules.table
    return Source(
        found["title"],
        found.get("basis", "second-hand"),
        {rule: spell(rule, value) for rule, value in reported.items()},
        found.get("url", ""),
        found.get("read_on"),
        fields.place,
    )


def _claims(fields: Fields) -> tuple[Claim, ...]:
    claims = [
        Claim(cell.values["multiplier"], (cell.values["mines"], cell.values["picks"]), cell.place)
        for cell in fields.values.get("cells", ())
    ]
    if "max_multiplier" in fields.values:
        maximum = Claim(fields.values["max_multiplier"], None, fields.places["max_multiplier"])
        claims.insert(0, maximum)
    return tuple(claims)
