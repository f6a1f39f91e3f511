"""Boards from public verifiers and from public copies of BC.Game's help page."""

import hashlib

HASH = hashlib.sha256(b"server seed").hexdigest()
# Scheme, server seed, client seed, nonce, and the mines in draw order.
VECTORS = [
    ("stake", "server seed", "client seed", 1, [18, 15, 5]),
    ("stake", "server seed", "client seed", 0, [9, 19, 20]),
    ("stake", "server seed", "client seed ", 1, [4, 19, 23]),
    ("stake", "server seed", "é", 1, [23, 7, 9]),
    ("stake", HASH, "client seed", 1, [6, 10, 20]),
    (
        "stake",
        "3ab06c36571e74e3abdcffa3003182816a7e2846cfdeb85b596b1116302066ba",
        "00ff0000ff000000ff",
        1921,
        [8, 15, 10, 6, 17, 22, 14, 2, 3, 12],
    ),
    (
        "bc-game",
        "40beefabc30dfdfb54aa239479dcd5a469e5f9f1879c622063e3704194c31664",
        "00ff0000ff000000ff",
        176,
        [22, 18, 12, 23, 24, 13, 21, 16, 11, 15],
    ),
]
