"""Stake's scheme: each four bytes of an HMAC stream take one of the tiles that are left."""

import hmac

from generator.fairness import TILES, Step

NAME = "Stake"
METHOD = (
    "The server seed is the key of an HMAC-SHA256 of the message. Each mine takes its next four "
    "bytes as a number, and that number chooses an entry, counted from 0, among the tiles left."
)
RECIPE = """\
import hmac
left = list(range(tiles))
for i in range(mines):
    message = f"{client}:{nonce}:{i // 8}"
    block = hmac.digest(server.encode(), message.encode(), "sha256")
    number = int.from_bytes(block[i % 8 * 4:][:4], "big")
    print(left.pop(number * len(left) >> 32))"""
WORDS_PER_BLOCK = 8


def draw(server_seed: str, client_seed: str, nonce: int, mines: int) -> list[Step]:
    left = list(range(TILES))
    steps = []
    for mine in range(mines):
        block, place = divmod(mine, WORDS_PER_BLOCK)
        message = f"{client_seed}:{nonce}:{block}"
        digest = hmac.digest(server_seed.encode(), message.encode(), "sha256")
        word = digest[4 * place : 4 * place + 4]
        number = int.from_bytes(word, "big")
        entry = number * len(left) >> 32
        working = f"⌊{number} × {len(left)} ÷ 2³²⌋ = {entry}"
        steps.append(Step(message, word.hex(), working, left.pop(entry)))
    return steps
