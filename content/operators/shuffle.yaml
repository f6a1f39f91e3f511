name: Shuffle
rtp: 99%
rounding: half-up
pays: exact
mines: 1-24
sources:
  - title: CasinoDrop’s Mines calculator
    basis: second-hand
    supports: {rtp: 99%, mines: 1-24}
  - title: VerifyRoll’s Mines calculator
    read_on: 2026-09-23
    basis: second-hand
    supports: {rtp: 99%}
claims:
  source: CasinoDrop’s Mines calculator (second-hand, undated)
  max_multiplier: 5148297
