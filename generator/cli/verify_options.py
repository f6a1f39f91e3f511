"""Reading the options of `verify`."""

import re
from decimal import Decimal

import click

from generator import fairness


def nonces(_context: click.Context, _option: click.Parameter, text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,16})(?:\s*[-–]\s*([0-9]{1,16}))?\s*", text)
    every = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not every or every[-1] > fairness.MAX_NONCE or len(every) > fairness.MAX_ROUNDS:
        raise click.BadParameter(
            f"Give a whole number from 0 to 2^53, or a range of up to {fairness.MAX_ROUNDS:,} "
            "such as 1-1000."
        )
    return every


def sha256(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch("[0-9a-f]{64}", text.strip().lower()):
        raise click.BadParameter(
            "A SHA-256 hash is 64 characters, 0 to 9 and a to f. Has it changed places with a seed?"
        )
    return text and text.strip().lower()


def seed(_context: click.Context, option: click.Parameter, text: str) -> str:
    if re.search("[\ud800-\udfff]", text) or (not text and option.name == "server_seed"):
        raise click.BadParameter("Give the seed as UTF-8 text.")
    return text


def tile_numbers(_context: click.Context, _option: click.Parameter, text: str | None) -> list[int]:
    if text is None:
        return []
    words = re.findall(r"[^\s,;\[\]]+", text)
    if not words or not all(re.fullmatch("[0-9]{1,3}", word) for word in words):
        raise click.BadParameter("Give tile numbers with commas between them, such as 3,7,12.")
    numbers = [int(word) for word in words]
    if len(set(numbers)) < len(numbers):
        raise click.BadParameter("Give each tile once.")
    return numbers


def amount(_context: click.Context, _option: click.Parameter, text: str | None) -> Decimal | None:
    """A Decimal remembers how many decimals were given."""
    if text is None:
        return None
    if not re.fullmatch(r"\s*(?=\.?[0-9])[0-9]{0,20}(\.[0-9]{0,18})?\s*", text):
        raise click.BadParameter("Give digits and a point, such as 1234.56, to 18 decimals.")
    return Decimal(text.strip())


def refuse_off_board(option: str, numbers: list[int], tiles: int, firsts: tuple[int, ...]) -> None:
    if not any(set(numbers) <= set(range(first, first + tiles)) for first in firsts):
        spans = " or ".join(f"{first} to {first + tiles - 1}" for first in firsts)
        remedy = f"The tiles are numbered {spans}. For another board, give --tiles."
        raise click.BadParameter(remedy, param_hint=option)
