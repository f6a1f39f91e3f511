"""The values of `verify`'s options, and the Click callbacks that read them."""

import re
from decimal import Decimal
from typing import NamedTuple

import click

from generator import fairness

MOST_DIGITS, MOST_DECIMALS = 20, 40


class Arguments(NamedTuple):
    scheme: str | None
    server_seed: str
    client_seed: str
    nonce: range
    mines: int | None
    tiles: int | None
    hash: str | None
    seen: list[int]
    opened: list[int]
    bet: Decimal | None
    payout: Decimal | None


def read_nonces(_context: click.Context, _option: click.Parameter, text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,16})(?:\s*[-–]\s*([0-9]{1,16}))?\s*", text)
    every = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not every or every[-1] > fairness.MAX_NONCE or len(every) > fairness.MAX_ROUNDS:
        raise click.BadParameter(
            f"Give a whole number from 0 to 2^53, or a range of up to {fairness.MAX_ROUNDS:,} "
            "such as 1-1000."
        )
    return every


def read_hash(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch("[0-9a-f]{64}", text.strip().lower()):
        raise click.BadParameter(
            "A SHA-256 hash is 64 characters, 0 to 9 and a to f. Has it changed places with a seed?"
        )
    return text and text.strip().lower()


def read_seed(_context: click.Context, option: click.Parameter, text: str) -> str:
    if re.search("[\ud800-\udfff]", text) or (not text and option.name == "server_seed"):
        raise click.BadParameter("Give the seed as UTF-8 text.")
    return text


def read_tiles(_context: click.Context, _option: click.Parameter, text: str | None) -> list[int]:
    if text is None:
        return []
    words = re.findall(r"[^\s,;\[\]]+", text)
    if not words or not all(re.fullmatch("[0-9]{1,3}", word) for word in words):
        raise click.BadParameter("Give tile numbers with commas between them, such as 3,7,12.")
    numbers = [int(word) for word in words]
    if len(set(numbers)) < len(numbers):
        raise click.BadParameter("Give each tile once.")
    return numbers


def read_amount(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> Decimal | None:
    """A Decimal remembers how many decimals were given."""
    if text is None:
        return None
    if re.fullmatch(r"\s*(?=\.?[0-9])[0-9]*(\.[0-9]*)?([eE][-+]?[0-9]{1,3})?\s*", text):
        amount = Decimal(text.strip())
        whole, _, decimals = f"{amount:f}".partition(".")
        if len(whole) <= MOST_DIGITS and len(decimals) <= MOST_DECIMALS:
            return amount
    raise click.BadParameter(
        f"Give digits and a point, such as 1234.56 or 1.5e-7, to {MOST_DECIMALS} decimals."
    )
