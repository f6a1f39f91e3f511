name: LIQD
rtp: 99%
rounding: down
decimals: 2
pays: exact
mines: 1-24
payout_rounding: down
payout_decimals: 8
max_win: 50000 USD
scheme: liqd
sources:
  - title: ProvablyFair.org’s audit of LIQD
    url: https://github.com/ProvablyFair-org/liqd-mines/blob/063ebe65c7fa6e08a5c0e521a301bf2c2ba5761a/docs/ALGORITHM.md
    read_on: 2026-12-25
    basis: second-hand
    supports: {rtp: 99%, rounding: down, decimals: 2, pays: exact, tiles: 25, mines: 1-24, payout_rounding: down, payout_decimals: 8, max_win: 50000 USD, scheme: liqd}
claims:
  source: ProvablyFair.org’s audit of LIQD
  cells:
    - {mines: 3, picks: 1, multiplier: 1.12}
    - {mines: 1, picks: 2, multiplier: 1.07}
notes:
  - "Sources conflict on the rounding: LIQD’s own page says that the multiplier is rounded, but the audit found it cut short. We follow the audit."
  - The audit found that the wallet can be credited one unit of the eighth decimal less.
