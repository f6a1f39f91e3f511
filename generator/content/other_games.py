"""`games.yaml`: the crash game's RTP and Plinko's payout tables."""

from generator.content import values
from generator.content.folder import YAML, Folder
from generator.content.schema import Reader, many, numbers_list, record, scalar
from generator.model.content import OtherGames, PlinkoTable
from generator.parsing import numbers
from generator.parsing.yaml_tree import Node
from generator.problems import InputError, Problem

TABLE_KEYS: dict[str, Reader[object]] = {
    "rows": values.whole(1, 32),
    "risk": values.text,
    "multipliers": numbers_list(numbers.multiplier),
}


def _table(node: Node, problems: list[Problem]) -> PlinkoTable:
    table = PlinkoTable(**record(TABLE_KEYS, list(TABLE_KEYS))(node, problems).values)
    if len(table.multipliers) != (wanted := table.rows // 2 + 1):
        cause = f"{table.rows} rows take {wanted} multipliers, not {len(table.multipliers)}"
        raise InputError(cause, "List them from the centre slot outwards.")
    return table


GAMES = record(
    {
        "crash": record({"rtp": scalar(numbers.rtp), "source": values.text}, ["rtp"]),
        "plinko": record({"source": values.text, "tables": many(_table)}, ["source", "tables"]),
    },
    ["crash", "plinko"],
)


def load_other_games(folder: Folder) -> OtherGames | None:
    key = folder.one("games", YAML)
    fields = folder.yaml(key, GAMES) if key else None
    if fields is None:
        return None
    crash, plinko = fields.values["crash"].values, fields.values["plinko"].values
    return OtherGames(crash["rtp"], plinko["tables"], plinko["source"], crash.get("source", ""))
