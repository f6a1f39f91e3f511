name: HouseBets
rtp: 99%
pays: exact
payout_rounding: down
payout_decimals: 8
scheme: stake
sources:
  - title: ProvablyFair.org’s audit of HouseBets
    url: https://github.com/ProvablyFair-org/housebets-mines/blob/f857cde4ad890911df40ae661a6770dbc70eb438/docs/ALGORITHM.md
    read_on: 2026-12-25
    basis: second-hand
    supports: {rtp: 99%, tiles: 25, mines: 1-24, pays: exact, payout_rounding: down, payout_decimals: 8, scheme: stake}
notes:
  - The audit does not say how the game rounds the multiplier that it shows.
games:
  - id: 6x6
    tiles: 36
    sources:
      - title: ProvablyFair.org’s audit of HouseBets
        url: https://github.com/ProvablyFair-org/housebets-mines/blob/f857cde4ad890911df40ae661a6770dbc70eb438/docs/ALGORITHM.md
        read_on: 2026-12-25
        basis: second-hand
        supports: {tiles: 36, mines: 1-35}
  - id: 7x7
    tiles: 49
    sources:
      - title: ProvablyFair.org’s audit of HouseBets
        url: https://github.com/ProvablyFair-org/housebets-mines/blob/f857cde4ad890911df40ae661a6770dbc70eb438/docs/ALGORITHM.md
        read_on: 2026-12-25
        basis: second-hand
        supports: {tiles: 49, mines: 1-48}
  - id: 8x8
    tiles: 64
    sources:
      - title: ProvablyFair.org’s audit of HouseBets
        url: https://github.com/ProvablyFair-org/housebets-mines/blob/f857cde4ad890911df40ae661a6770dbc70eb438/docs/ALGORITHM.md
        read_on: 2026-12-25
        basis: second-hand
        supports: {tiles: 64, mines: 1-63}
