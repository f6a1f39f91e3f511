"""Provably-fair schemes. Each module of `schemes/` is one, found by its file's name."""

from collections.abc import Callable
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

TILES = 25
MAX_NONCE = 2**53
MAX_ROUNDS = 1000


class Step(NamedTuple):
    message: str
    bytes: str
    number: str
    tile: int  # from 0, row by row from the top left


class Scheme(NamedTuple):
    name: str
    method: str  # how to read its steps
    recipe: str  # Python that repeats it from `server`, `client`, `nonce`, `mines` and `tiles`
    draw: Callable[[str, str, int, int], list[Step]]  # server seed, client seed, nonce, mines


def scheme_ids() -> list[str]:
    files = (Path(__file__).parent / "schemes").glob("[!_]*.py")
    return sorted((file.stem.replace("_", "-") for file in files), reverse=True)


def scheme(scheme_id: str) -> Scheme:
    module = import_module(f"{__name__}.schemes.{scheme_id.replace('-', '_')}")
    return Scheme(module.NAME, module.METHOD, module.RECIPE, module.draw)


def commitment(server_seed: str) -> str:
    """The hash that an operator shows before a round."""
    return sha256(server_seed.encode()).hexdigest()


def tile_name(tile: int) -> str:
    """A column's letter and a row's number, from A1 at the top left."""
    row, column = divmod(tile, 5)
    return f"{'ABCDE'[column]}{row + 1}"
