"""`verify`."""

import sys
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from generator import fairness
from generator.cli import options
from generator.cli import verify_options as read
from generator.cli.verify_report import Report
from generator.fairness import Round, checking
from generator.fairness.comparing import numbering, schemes_giving

if TYPE_CHECKING:
    from generator.model.game import Game

SIZES = click.IntRange(fairness.BOARD_SIZES[0], fairness.BOARD_SIZES[-1])


class Given(NamedTuple):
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


@click.command(
    epilog="""\b
Examples:
  mines-odds verify --scheme stake --server-seed "server seed" \\
    --client-seed "client seed" --nonce 1 --mines 3
  mines-odds verify --operator stake --server-seed "server seed" \\
    --client-seed "client seed" --nonce 1 --seen 5,15,18 \\
    --opened 0,1,2,3,4 --bet 10 --payout 19.97"""
)
@click.option(
    "--scheme", type=click.Choice(fairness.scheme_ids()), help="Default: the one that gives --seen."
)
@click.option("--operator", metavar="KEY", help="A game, for its scheme, tiles and payout rules.")
@click.option("--server-seed", required=True, callback=read.seed, help="As revealed, not its hash.")
@click.option("--client-seed", required=True, callback=read.seed)
@click.option(
    "--nonce", required=True, callback=read.nonces, help="One, or a range such as 1-1000."
)
@click.option("--mines", type=int, help="Default: as many as --seen.")
@click.option("--tiles", type=SIZES, help=f"Default: the game's, or {fairness.TILES}.")
@click.option("--hash", callback=read.sha256, help="The hash shown before the round.")
@click.option("--seen", callback=read.tile_numbers, help="The mines that you saw, such as 3,7,12.")
@click.option("--opened", callback=read.tile_numbers, help="The tiles that you opened.")
@click.option("--bet", metavar="AMOUNT", callback=read.amount)
@click.option("--payout", metavar="AMOUNT", callback=read.amount, help="All that came back.")
@options.formats("text", "json")
@options.content
def verify(operator: str | None, form: str, content: Path, **values: Any) -> None:
    """Recover a round's board from its revealed seeds, and check it against what you saw."""
    given = Given(**values)
    game = _game(content, operator) if operator else None
    _refuse_what_is_missing(given, game)
    played = _round(given, game)
    report = _report(given, played, given.scheme or (game.scheme if game else None))
    _check_the_play(report, given, played, game)
    for warning in report.warnings:
        click.echo(f"warning: {warning}", err=True)
    click.echo(report.as_json() if form == "json" else "\n".join(report.as_lines()))
    sys.exit(1 if report.failed else 0)


def _game(content: Path, key: str) -> "Game":
    # Reading a content folder is slow to import, and a plain check does not need it.
    from generator.cli.table import find_operator

    return find_operator(content, key)


def _refuse_what_is_missing(given: Given, game: "Game | None") -> None:
    if not (given.scheme or given.seen or (game and game.scheme)):
        cause = f"No scheme is known for {game.name}. " if game else ""
        raise click.UsageError(f"{cause}Give --scheme, or --seen to find the scheme.")
    if given.mines is None and not given.seen:
        raise click.UsageError("Give --mines, or all of them as --seen.")
    if len(given.nonce) > 1 and (given.seen or given.opened):
        raise click.UsageError("--seen and --opened are about one round. Give one --nonce.")
    amounts = (given.bet, given.payout)
    if amounts != (None, None) and (None in amounts or not given.opened or not game):
        raise click.UsageError("To check a payout, give --operator, --opened, --bet and --payout.")


def _round(given: Given, game: "Game | None") -> Round:
    tiles = given.tiles or (game.rules.tiles if game else fairness.TILES)
    if game and tiles != game.rules.tiles:
        raise click.BadParameter(f"{game.name} has {game.rules.tiles}.", param_hint="--tiles")
    mines = len(given.seen) if given.mines is None else given.mines
    read.refuse_off_board("--seen", given.seen, tiles, (0, 1))
    if not 1 <= mines < tiles:
        raise click.BadParameter(f"Give 1 to {tiles - 1} on {tiles} tiles.", param_hint="--mines")
    if len(given.seen) > mines:
        raise click.BadParameter(f"That is more than --mines {mines}.", param_hint="--seen")
    return Round(given.server_seed, given.client_seed, given.nonce[0], mines, tiles)


def _report(given: Given, played: Round, named: str | None) -> Report:
    key = named or checking.likeliest_scheme(played, given.seen, given.hash)
    warnings = checking.warnings_for(key, played, given.hash)
    report = Report(key, played.tiles, {played.nonce: []}, None, None, warnings, [])
    if key:
        _draw(report, fairness.scheme(key), given, played)
    giving = schemes_giving(played, given.seen) if given.seen else {}
    if given.seen:
        report.asked |= {"seen_matches": key in giving, "schemes": [*giving]}
        report.asked |= {"numbered_from": giving}
    if report.hash_matches is not False:
        report.checks.append(checking.of_mines(key, played, given.seen, giving))
    return report


def _draw(report: Report, scheme: fairness.Scheme, given: Given, played: Round) -> None:
    if not scheme.takes_tiles(played.tiles):
        remedy = f"The {report.scheme} scheme is known only for {scheme.only_tiles} tiles."
        raise click.BadParameter(remedy, param_hint="--tiles")
    if not scheme.takes_seed(played.server_seed):
        remedy = f"A {scheme.name} seed is pairs of the characters 0 to 9 and a to f."
        raise click.BadParameter(
            " Also, ".join([remedy, *report.warnings]), param_hint="--server-seed"
        )
    report.rounds = {nonce: scheme.steps(played._replace(nonce=nonce)) for nonce in given.nonce}
    report.commitment = scheme.commitment(played.server_seed)
    report.hash_matches = None if given.hash is None else given.hash == report.commitment
    report.checks.append(checking.of_hash(report.hash_matches))


def _check_the_play(report: Report, given: Given, played: Round, game: "Game | None") -> None:
    """The result and the money, which mean nothing on a board that is not the player's."""
    if not given.opened or not report.scheme or report.failed:
        return
    first = numbering(fairness.scheme(report.scheme), played, given.seen) or 0
    read.refuse_off_board("--opened", given.opened, played.tiles, (first,))
    mines = {step.tile + first for step in report.rounds[played.nonce]}
    hit = [number for number in given.opened if number in mines]
    report.asked["result"] = "lost" if hit else "won"
    report.checks.append(checking.of_result(hit))
    if game and given.bet is not None and given.payout is not None:
        from generator.cli import verify_payout

        settled = (
            verify_payout.of_loss(given.payout)
            if hit
            else verify_payout.of_win(
                game, played.mines, len(given.opened), given.bet, given.payout
            )
        )
        report.asked["payout"] = {"verdict": settled.verdict, "due": settled.due}
        report.checks.append(settled.check)
