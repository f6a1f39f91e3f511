name: Turbo Games
rtp: 95%
rounding: half-up
decimals: 2
pays: shown
mines: 2-24
payout_rounding: down
payout_decimals: 2
sources:
  - title: An Australian Mines guide
    basis: second-hand
    supports: {rtp: 95%, rounding: half-up, decimals: 2}
  - title: A page at minefieldevoplay.com
    url: https://minefieldevoplay.com/mines-by-turbo-games
    read_on: 2026-12-25
    basis: second-hand
    supports: {mines: 2-24, payout_rounding: down, payout_decimals: 2}
claims:
  source: a page at minefieldevoplay.com (second-hand)
  max_multiplier: 4940285
  cells:
    - {mines: 2, picks: 1, multiplier: 1.03}
