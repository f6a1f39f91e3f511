name: Stake
hosts: [stake.com]
rtp: 99%
rounding: half-up
pays: exact
mines: 1-24
scheme: stake
excludes: [AU]
sources:
  - title: CasinoDrop’s Mines calculator, which read Stake’s public games API
    read_on: 2026-08-20
    basis: second-hand
    supports: {rtp: 99%}
  - title: VerifyRoll’s Mines calculator
    read_on: 2026-09-23
    basis: second-hand
    supports: {rtp: 99%}
  - title: An Australian Mines guide
    basis: second-hand
    supports: {excludes: [AU]}
  - title: A guide at igamifynews.com
    url: https://igamifynews.com/crypto-gambling/how-does-stake-mines-work
    read_on: 2026-12-25
    basis: second-hand
    supports: {rtp: 99%, tiles: 25, mines: 1-24}
  - title: A player’s published bet archives
    read_on: 2026-12-26
    basis: second-hand
    supports: {rtp: 99%, pays: exact}
