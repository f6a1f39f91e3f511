"""`verify`."""

import json
import re
import sys
from collections.abc import Iterator

import click

from generator import fairness
from generator.cli import options
from generator.fairness import Step

PROVES = (
    "A match shows that the seed was fixed before the round. It does not show that the payout was "
    "fair, and no board can be known before its seed is revealed."
)


def _nonces(_context: click.Context, _option: click.Parameter, text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,16})(?:\s*[-–]\s*([0-9]{1,16}))?\s*", text)
    nonces = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not nonces or nonces[-1] > fairness.MAX_NONCE or len(nonces) > fairness.MAX_ROUNDS:
        raise click.BadParameter(
            f"Give a whole number from 0 to 2^53, or a range of up to {fairness.MAX_ROUNDS:,} "
            "such as 1-1000."
        )
    return nonces


def _hash(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch("[0-9a-f]{64}", text.strip().lower()):
        raise click.BadParameter("A SHA-256 hash is 64 characters, 0 to 9 and a to f.")
    return text and text.strip().lower()


def _seed(_context: click.Context, option: click.Parameter, text: str) -> str:
    if re.search("[\ud800-\udfff]", text) or (not text and option.name == "server_seed"):
        raise click.BadParameter("Give the seed as UTF-8 text.")
    return text


@click.command(
    epilog="""\b
Example:
  mines-odds verify --scheme stake --server-seed "server seed" \\
    --client-seed "client seed" --nonce 1 --mines 3"""
)
@click.option("--scheme", required=True, type=click.Choice(fairness.scheme_ids()))
@click.option("--server-seed", required=True, callback=_seed, help="As revealed, not its hash.")
@click.option("--client-seed", required=True, callback=_seed)
@click.option("--nonce", required=True, callback=_nonces, help="One, or a range such as 1-1000.")
@click.option("--mines", required=True, type=click.IntRange(1, fairness.TILES - 1))
@click.option("--hash", "given", callback=_hash, help="The hash shown before the round.")
@options.formats("text", "json")
def verify(
    scheme: str,
    server_seed: str,
    client_seed: str,
    nonce: range,
    mines: int,
    given: str | None,
    form: str,
) -> None:
    """Recover a round's board from its revealed seeds."""
    draw = fairness.scheme(scheme).draw
    rounds = {each: draw(server_seed, client_seed, each, mines) for each in nonce}
    commitment = fairness.commitment(server_seed)
    matches = None if given is None else given == commitment
    warnings = list(_mistakes(server_seed, client_seed, given))
    for warning in warnings:
        click.echo(f"warning: {warning}", err=True)
    if form == "json":
        boards = [{"nonce": n, "tiles": [s.tile for s in steps]} for n, steps in rounds.items()]
        steps = [step._asdict() for step in rounds[nonce[0]]]
        result = {"scheme": scheme, **boards[0], "steps": steps, "rounds": boards}
        result |= {"hash": commitment, "hash_matches": matches, "warnings": warnings}
        click.echo(json.dumps(result, indent=2))
    else:
        verdict = {None: "no --hash was given", True: "matches", False: "DOES NOT MATCH --hash"}
        click.echo("\n".join(_as_text(rounds)))
        click.echo(f"\nSHA-256 of the server seed: {commitment} ({verdict[matches]})\n{PROVES}")
    sys.exit(1 if matches is False else 0)


def _mistakes(server_seed: str, client_seed: str, given: str | None) -> Iterator[str]:
    for name, seed in (("server", server_seed), ("client", client_seed)):
        if seed != seed.strip():
            yield f"the {name} seed has a space around it, which was kept and changes the board."
    if server_seed.strip().lower() == given:
        yield "the server seed is the hash itself. Give the seed that was revealed afterwards."
    elif given and fairness.commitment(given) == server_seed.strip().lower():
        yield "the server seed and the hash are the wrong way round."


def _as_text(rounds: dict[int, list[Step]]) -> Iterator[str]:
    for nonce, steps in rounds.items():
        tiles = ", ".join(str(step.tile) for step in steps)
        names = ", ".join(fairness.tile_name(step.tile) for step in steps)
        yield f"Nonce {nonce}: tiles {tiles} ({names})"
        if len(rounds) == 1:
            mines = {step.tile for step in steps}
            yield "\n   A B C D E"
            for row in range(5):
                yield f"{row + 1}  " + " ".join("·X"[5 * row + n in mines] for n in range(5))
            yield ""
            for step in steps:
                message = json.dumps(step.message, ensure_ascii=False)
                yield f"{message} → {step.bytes} → {step.number} → tile {step.tile}"
