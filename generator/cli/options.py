"""The options that several commands share, and what they read from the environment."""

import os
from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.problems import InputError
from generator.reading import addresses, dates

Command = TypeVar("Command", bound=Callable[..., Any])


def utc_today() -> date:
    return datetime.now(UTC).date()


def cache_folder() -> Path:
    own = os.environ.get("MINES_ODDS_CACHE")
    usual = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(own) if own else Path(usual, "mines-odds")


def _read_with(read: Callable[[str], object], otherwise: Callable[[], object]) -> Any:
    def callback(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
        try:
            return read(text) if text else otherwise()
        except InputError as error:
            raise click.BadParameter(f"{error.cause}. {error.remedy}") from None

    return callback


def formats(*names: str) -> Callable[[Command], Command]:
    return click.option(
        "--format", "form", type=click.Choice(names), default=names[0], show_default=True
    )


content = click.option(
    "--content",
    type=click.Path(file_okay=False, path_type=Path),
    default="content",
    show_default=True,
    help="The content folder.",
)
today = click.option(
    "--today",
    metavar="DATE",
    callback=_read_with(dates.day, utc_today),
    help="Use this date, not today's in UTC.",
)
base_url = click.option(
    "--base-url",
    metavar="URL",
    callback=_read_with(addresses.base_url, str),
    help="Where the site will be served; overrides site.yaml.",
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
