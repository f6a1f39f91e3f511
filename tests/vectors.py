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

# Rounds that ProvablyFair.org played, and published in duel-mines, liqd-mines and housebets-mines.
# Each has the names of the command's options, and its mines counted from 0.
DUEL = {
    "server_seed": "1cdcd1d16090b08915c3bf8da241aa5db94605244449f8fd67cf92e7f21eb0f7",
    "client_seed": "Bw2ll1YE0PQa1CGz",
    "nonce": 2,
    "mines": 3,
    "hash": "f85bab9377e3e732e93d8f47b2c952f1294f1a2c7aca469ab88d90cb33728173",
}
LIQD = {
    "server_seed": "3cf098f6c5ba08f60eb228995ec061e6",
    "client_seed": "audit12902b0c80f4",
    "nonce": 123,
    "mines": 3,
    "hash": "0f2be4ce60e2cdf3309e0de3525a1a7a1a326f120568a6f756e0c0b07658778b",
}
HOUSEBETS = {
    "server_seed": "9dae4d99d8bd1a8feda488c77a3f72c0f5838586fcfd7e42ebcd6d1edfd0586c",
    "client_seed": "pfminesstart2b7f2676c19eae0c0325d1a67a9c79cd",
    "nonce": 2,
    "mines": 13,
    "hash": "ab261da4aeea310aedb5261d306281b4a13b1ff0d366bdecdb95ce4fd30d166f",
}
EXAMPLE = {"server_seed": "server seed", "client_seed": "client seed", "nonce": 1, "mines": 3}
# The game, its scheme and tiles, the round, and its mines.
PLAYED = [
    ("duel", "duel", 25, DUEL, [12, 17, 22]),
    ("liqd", "liqd", 25, LIQD, [23, 6, 20]),
    ("housebets-8x8", "stake", 64, HOUSEBETS, [57, 44, 18, 5, 28, 45, 27, 36, 19, 20, 9, 16, 43]),
]
# The same rounds with all the mines that their players saw, in the operators' own numbers.
HOUSEBETS_SEEN = HOUSEBETS | {"seen": "57,44,18,5,28,45,27,36,19,20,9,16,43"}
LIQD_SEEN = LIQD | {"seen": "24,7,21"}
DUEL_SEEN = DUEL | {"seen": "12,17,22"}
EXAMPLE_SEEN = EXAMPLE | {"seen": "18,15,5"}
FIVE = "0,1,2,3,4"
# The game, the round, the tiles opened, the bet, the payout, and what can be said of it.
# HouseBets' first payout is the audit's, and Stake's longest is from a player's archive.
# With 3 mines, two picks at 99% pay 9/7, and at 99.9% they pay 999/770; five at 99% pay 759/380.
# Four at 99.9% pay 1.72759…, and at 99% they pay 1.71203….
PAYOUTS = [
    ("housebets-8x8", HOUSEBETS_SEEN, "0,1,2,3", "0.02", "0.05034191", "agrees"),
    ("housebets-8x8", HOUSEBETS_SEEN, "0,1,2,3", "0.02", "0.0503", "near"),
    ("housebets-8x8", HOUSEBETS_SEEN, "0,1,2,3", "0.02", "0.05034100", "short"),
    ("housebets-8x8", HOUSEBETS_SEEN, "0,1,2,3", "0.02", "0.07", "more"),
    ("housebets-8x8", HOUSEBETS_SEEN, "0,1,2,3", "0.02", "0", "unpaid"),
    ("housebets-8x8", HOUSEBETS, "0,1,2,3", "0.02", "0", "unconfirmed"),
    ("liqd", LIQD_SEEN, "1,2", "1", "1.28571428", "agrees"),
    ("liqd", LIQD_SEEN, "1,2", "1", "1.28571427", "wallet"),
    ("liqd", LIQD_SEEN, "1,2", "0.00000007", "0.00000008", "coarse"),
    ("liqd", LIQD_SEEN, "1,2", "1", "1.28571426", "short"),
    ("liqd", LIQD_SEEN, "1,2", "70000", "50000", "limited"),
    ("duel", DUEL_SEEN, "0,1", "1", "1.297402597402597300", "near"),
    ("duel", DUEL_SEEN, "0,1", "1000", "1285.71", "bounded"),
    ("duel", DUEL_SEEN, "0,1", "1000", "1285.69", "short"),
    ("duel", DUEL_SEEN, "0,1,2,3", "0.001", "0.001", "coarse"),
    ("duel", DUEL_SEEN, "0,1,2,3", "0.001", "0.00100000", "short"),
    ("duel", DUEL_SEEN, "0,1,2,3", "0.001", "0.00171204", "bounded"),
    ("stake", EXAMPLE_SEEN, FIVE, "10", "19.97", "near"),
    ("stake", EXAMPLE_SEEN, FIVE, "10", "19.97000000", "assumed"),
    ("stake", EXAMPLE_SEEN, FIVE, "10", "19", "short"),
    ("stake", EXAMPLE, FIVE, "10", "19", "unconfirmed"),
    ("stake", EXAMPLE_SEEN, FIVE, "0.0010179", "0.0020331213157894733", "near"),
    ("stake", EXAMPLE | {"seen": "18,15"}, FIVE, "10", "0", "unconfirmed"),
    ("stake", EXAMPLE_SEEN, "0,1", "7e-7", "9.000E-7", "agrees"),
    ("shuffle", EXAMPLE_SEEN, FIVE, "10", "19", "assumed"),
    ("bc-game", EXAMPLE | {"mines": 1}, "1", "10", "10.31", "unknown"),
]
# From Shuffle's help page, whose example comes out at nonce 0 though it says 1.
SHUFFLE = {"server_seed": "def", "client_seed": "abc", "nonce": 0, "mines": 3, "seen": "20,21,4"}
