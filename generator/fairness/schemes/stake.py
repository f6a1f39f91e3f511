"""Stake's scheme: each four bytes of an HMAC stream take one of the tiles that are left."""

import hmac

from generator.fairness import Round, Scheme, Step

RECIPE = """\
import hmac
left = list(range(tiles))
for i in range(mines):
    message = f"{client}:{nonce}:{i // 8}"
    block = hmac.digest(server.encode(), message.encode(), "sha256")
    number = int.from_bytes(block[i % 8 * 4:][:4], "big")
    print(left.pop(number * len(left) >> 32))"""
WORDS_PER_BLOCK = 8


def steps(played: Round) -> list[Step]:
    left = list(range(played.tiles))
    found = []
    for mine in range(played.mines):
        block, place = divmod(mine, WORDS_PER_BLOCK)
        message = f"{played.client_seed}:{played.nonce}:{block}"
        digest = hmac.digest(played.server_seed.encode(), message.encode(), "sha256")
        word = digest[4 * place : 4 * place + 4]
        number = int.from_bytes(word, "big")
        entry = number * len(left) >> 32
        working = f"⌊{number} × {len(left)} ÷ 2³²⌋ = {entry}"
        found.append(Step(message, word.hex(), working, left.pop(entry)))
    return found


SCHEME = Scheme("Stake", RECIPE, steps)
