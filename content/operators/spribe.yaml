name: Spribe
rtp: 97%
rounding: down
decimals: 2
pays: shown
mines: 1-20
rtp_varies: yes
sources:
  - title: An Australian Mines guide
    basis: second-hand
    supports: {rtp: 97%, rtp_varies: yes, rounding: down, decimals: 2, mines: 1-20}
  - title: A review at minescasinogames.com
    url: https://minescasinogames.com/mines-spribe-slot-review
    read_on: 2026-12-25
    basis: second-hand
    supports: {tiles: 25, mines: 1-20}
  - title: A page at galaxyofslots.com
    url: https://galaxyofslots.com/mines
    read_on: 2026-12-25
    basis: second-hand
    supports: {rtp: 97%}
    conflicts: {mines: 1-24, cap: 1000}
claims:
  source: an Australian Mines guide (second-hand, undated)
  max_multiplier: 5044291
  cells:
    - {mines: 3, picks: 6, multiplier: 2.30}
    - {mines: 10, picks: 2, multiplier: 2.77}
notes:
  - A casino may run Spribe’s game at another RTP.
  - The guide reports that the demo shows 18 whole-cent cells a cent lower, and does not say which.
