"""BC.Game's scheme: a fixed order of the tiles, sorted twice by rotations of a hash."""

import hmac
from hashlib import sha256

from generator.fairness import Round, Scheme, Step

START = (7, 2, 19, 25, 1, 13, 5, 24, 14, 6, 15, 9, 22, 16, 3, 17, 18, 20, 8, 21, 4, 12, 10, 23, 11)
RECIPE = f"""\
import hashlib, hmac
order = {list(START)}
h = hmac.digest(server.encode(), f"{{client}}:{{nonce}}".encode(), "sha256").hex()
for _ in range(2):
    h = hashlib.sha256(h.encode()).hexdigest()
    order = [order[i] for i in sorted(range(25), key=lambda i: h[i:] + h[:i])]
for number in order[:mines]:
    print(number - 1)"""


def steps(played: Round) -> list[Step]:
    message = f"{played.client_seed}:{played.nonce}"
    digest = hmac.digest(played.server_seed.encode(), message.encode(), "sha256").hex()
    order = [("", number) for number in START]
    for _ in range(2):
        digest = sha256(digest.encode()).hexdigest()
        keyed = [(digest[at:] + digest[:at], number) for at, (_, number) in enumerate(order)]
        order = sorted(keyed, key=lambda entry: entry[0])
    return [Step(message, key, str(number), number - 1) for key, number in order[: played.mines]]


SCHEME = Scheme("BC.Game", RECIPE, steps, first_number=1, only_tiles=len(START))
