import hashlib
import json

import pytest

from tests.project import run
from tests.vectors import HASH, VECTORS


def verify(*options, scheme="stake", server="server seed", client="client seed", nonce=1, mines=3):
    seeds = ("--server-seed", server, "--client-seed", client)
    return run("verify", "--scheme", scheme, *seeds, "--nonce", nonce, "--mines", mines, *options)


@pytest.mark.parametrize(("scheme", "server", "client", "nonce", "tiles"), VECTORS)
def test_known_boards_come_out(scheme, server, client, nonce, tiles):
    inputs = {"scheme": scheme, "server": server, "client": client, "nonce": nonce}
    result = verify("--format", "json", mines=len(tiles), **inputs)
    assert json.loads(result.stdout)["tiles"] == tiles


def test_a_wrong_hash_exits_1():
    right = verify("--hash", HASH.upper())
    assert (right.exit_code, "D4, A4, A2" in right.stdout) == (0, True)
    assert verify("--hash", hashlib.sha256(b"other").hexdigest()).exit_code == 1


def test_the_usual_mistakes_are_pointed_out():
    assert "is the hash itself" in verify("--hash", HASH, server=HASH).stderr
    assert "client seed has a space around it" in verify(client="client seed ").stderr


def test_a_range_gives_every_round():
    rounds = json.loads(verify("--format", "json", nonce="0-999").stdout)["rounds"]
    assert len(rounds) == 1000
    assert rounds[:2] == [{"nonce": 0, "tiles": [9, 19, 20]}, {"nonce": 1, "tiles": [18, 15, 5]}]


@pytest.mark.parametrize("nonce", ["-1", "1.5", 2**53 + 1, "0-1000", "5-1", "1e3"])
def test_a_bad_nonce_is_wrong_usage(nonce):
    assert verify(nonce=nonce).exit_code == 2
