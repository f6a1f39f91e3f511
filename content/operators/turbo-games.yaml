name: Turbo Games
rtp: 95%
rounding: half-up
decimals: 2
pays: shown
mines: 1-24
sources:
  - title: An Australian Mines guide
    basis: second-hand
    supports: {rtp: 95%, rounding: half-up, decimals: 2}
