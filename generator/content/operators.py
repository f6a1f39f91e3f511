"""`operators/*.yaml`: each a brand, with its default game at the top and any others beneath."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Any

from generator import limits
from generator.content import values
from generator.content.folder import YAML, Folder
from generator.content.rules import GAME_RULES, RULES, Written, load_cells, lowest_rtp_of, rules_of
from generator.content.schema import Fields, Reader, choice, many, record
from generator.model.game import Claim, Game, Note, Operator, Source
from generator.model.review import Ledger
from generator.model.rule_values import serialize
from generator.odds import board
from generator.odds.rules import Rules
from generator.parsing.addresses import slug
from generator.parsing.yaml_tree import Node
from generator.problems import InputError, Place, Problem, failed, quoted, reporting

SOURCE = record(
    {
        "title": values.text,
        "url": values.url,
        "read_on": values.day,
        "as_of": values.day,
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
NOT_INHERITED = ("table", "claims", "notes", "sources")


def source_of(
    fields: Fields, table_name: str | None, table: str, as_first_stamped: Mapping[str, str]
) -> Source:
    """A source that names the table's file vouches only for the cells that it held then."""
    found = fields.values
    supports, conflicts = (_reported(found.get(key)) for key in ("supports", "conflicts"))
    if supports.get("lowest_rtp") or supports.get("full_rtp_until"):
        supports = {"upper_bound": True} | supports
    source = Source(
        found["title"],
        found.get("basis", "second-hand"),
        {rule: serialize(rule, value) for rule, value in (supports | conflicts).items()},
        found.get("url", ""),
        found.get("read_on"),
        fields.place,
        tuple(conflicts),
        as_of=found.get("as_of"),
    )
    if source.as_of and source.read_on and source.as_of > source.read_on:
        cause = f"a source that was read on {source.read_on} cannot speak of {source.as_of}"
        raise InputError(cause, "Check whether the two dates are swapped.", fields.places["as_of"])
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


def _note(node: Node, problems: list[Problem]) -> Note:
    return Note(values.text(node, problems), node.place)


ABOUT_A_GAME: dict[str, Reader[Any]] = {
    "name": values.text,
    "sources": many(SOURCE),
    "claims": CLAIMS,
    "notes": many(_note),
    "params": values.params,
}
GAME_KEYS = {"id": values.text, **ABOUT_A_GAME, **GAME_RULES}
OPERATOR_KEYS = {
    **ABOUT_A_GAME,
    **RULES,
    "hosts": values.hosts,
    "game_name": values.text,
    "games": many(record(GAME_KEYS, ["id"])),
}
OPERATOR = record(OPERATOR_KEYS, ["name", "rtp"])


def load_operators(folder: Folder, currency: str, ledger: Ledger) -> dict[str, Operator] | None:
    """By name, with the yardsticks last. A site with no operator file has the fair game."""
    start = len(folder.problems)
    operators = []
    for key in folder.files("operators", YAML):
        with reporting(folder.problems, Place(folder.name(key))):
            if fields := folder.yaml(key, OPERATOR):
                operators.append(_OperatorFile(folder, key, fields, currency, ledger).operator())
    folder.problems.extend(_clashes(operators))
    if failed(folder.problems[start:]):
        return None
    operators.sort(key=lambda each: (each.games[0].is_reference, each.name.casefold()))
    return {each.id: each for each in operators or [_fair(Place(folder.name("operators")))]}


def _fair(place: Place) -> Operator:
    source = Source("The definition of a fair game", "definition", {"rtp": "100%"}, "", None, place)
    game = Game("fair", "fair", "Fair", Rules(Fraction(1)), sources=(source,))
    return Operator("fair", "Fair", (game,))


def _clashes(operators: Iterable[Operator]) -> Iterable[Problem]:
    taken: dict[str, Place] = {}
    for game in (game for operator in operators for game in operator.games):
        place = game.places.get("id") or Place(game.places["name"].file)
        if game.key in taken:
            cause = f"{taken[game.key]} has the id {quoted(game.key)} too"
            yield Problem(place, cause, "Rename one of the files, or change a game's id.")
        taken.setdefault(game.key, place)


class _OperatorFile:
    def __init__(
        self, folder: Folder, key: str, top: Fields, currency: str, ledger: Ledger
    ) -> None:
        self.folder, self.key, self.top = folder, key, top
        self.currency, self.ledger = currency, ledger
        self.id = _identifier(PurePosixPath(key).stem, "the file's name", Place(folder.name(key)))

    def operator(self) -> Operator:
        found, name = self.top.values, self.top.values["name"]
        default = self._game(self.id, self.top, name, found.get("game_name", ""))
        others = [self._other_game(fields, default) for fields in found.get("games", ())]
        return Operator(self.id, name, (default, *others), found.get("hosts", ()))

    def _other_game(self, own: Fields, default: Game) -> Game:
        written, place = own.values["id"], own.places["id"]
        key = f"{self.id}-{_identifier(written, quoted(written), place)}"
        own_name = own.values.get("name") or re.sub(r"(?<=\d)x(?=\d)", "×", written)
        inherited = {k: v for k, v in self.top.values.items() if k not in NOT_INHERITED}
        params = {**default.params, **own.values.get("params", {})}
        fields = Fields(
            inherited | own.values | {"params": params}, self.top.places | own.places, place
        )
        game = self._game(key, fields, f"{default.name} {own_name}", own_name)
        # A source of the default game speaks for this one only on the rules that it inherits.
        silent_on = {"table", *own.values, *(["mines"] if "tiles" in own.values else [])}
        shared = (
            each._replace(
                supports={k: v for k, v in each.supports.items() if k not in silent_on},
                names_table=False,
            )
            for each in default.sources
        )
        return replace(game, sources=(*game.sources, *shared))

    def _game(self, key: str, fields: Fields, name: str, own_name: str) -> Game:
        found = fields.values
        rules = rules_of(found, fields.places, self.currency)
        written: Written = {}
        if "table" in found:
            with reporting(self.folder.problems, fields.places["table"]):
                table_key = self.folder.beside(self.key, found["table"])
                written = load_cells(self.folder, table_key, rules)
                rules = replace(rules, table={cell: paid for cell, (paid, _) in written.items()})
        table = serialize("table", rules.table)
        vouched = self.ledger.tables.get(key, {})
        claims = found.get("claims")
        lowest_rtp = lowest_rtp_of(found, fields.places)
        return Game(
            key,
            self.id,
            name,
            rules,
            own_name,
            max_win=found.get("max_win"),
            upper_bound=found.get("upper_bound", bool(lowest_rtp or found.get("full_rtp_until"))),
            full_rtp_until=found.get("full_rtp_until"),
            rtp_varies=found.get("rtp_varies", False),
            lowest_rtp=lowest_rtp,
            scheme=found.get("scheme", ""),
            excludes=found.get("excludes", ()),
            sources=tuple(
                source_of(each, found.get("table"), table, vouched)
                for each in found.get("sources", ())
            ),
            claims=claims_of(claims) if claims else (),
            claims_source=claims.values.get("source", "") if claims else "",
            notes=found.get("notes", ()),
            params=found.get("params", {}),
            places=fields.places,
            cell_places={cell: place for cell, (_, place) in written.items()},
        )


def _identifier(text: str, what: str, place: Place) -> str:
    identifier = slug(text)
    if not identifier or len(identifier.encode()) > limits.ADDRESS_PART_BYTES:
        raise InputError(f"{what} cannot serve as an id", "Use letters and digits.", place)
    return identifier
