name: Shuffle
hosts: [shuffle.com]
rtp: 99%
rounding: half-up
pays: exact
mines: 1-24
scheme: shuffle
sources:
  - title: CasinoDrop’s Mines calculator
    basis: second-hand
    supports: {rtp: 99%, mines: 1-24}
  - title: VerifyRoll’s Mines calculator
    read_on: 2026-09-23
    basis: second-hand
    supports: {rtp: 99%}
  - title: Shuffle’s help page
    url: https://help.shuffle.com/en/articles/9286069-provably-fair-game-events
    read_on: 2026-12-26
    basis: second-hand
    supports: {scheme: shuffle}
claims:
  source: CasinoDrop’s Mines calculator (second-hand, undated)
  max_multiplier: 5148297
notes:
  - A stored copy of its help page describes Stake’s scheme, but the example there comes out one nonce lower than it says. We have not seen its hash or its grid, so the verifier never calls a mismatch at Shuffle a failure.
