name: Fair
rtp: 100%
sources:
  - title: A game that keeps nothing
    basis: definition
    supports: {rtp: 100%, rounding: half-up, decimals: 2, pays: exact, tiles: 25, mines: 1-24}
notes:
  - This is a yardstick for the others, not a casino.
