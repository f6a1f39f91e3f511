name: BC.Game
rtp: unpublished
sources:
  - title: CasinoDrop’s Mines calculator
    basis: second-hand
    supports: {rtp: unpublished}
notes:
  - An undated public copy of its help page gives a 1% house edge, which we could not confirm.
