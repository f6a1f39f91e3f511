name: BC.Game
rtp: unpublished
scheme: bc-game
sources:
  - title: CasinoDrop’s Mines calculator
    basis: second-hand
    supports: {rtp: unpublished}
notes:
  - An undated public copy of its help page gives a {{ as_typed("1%") }} house edge, which we could not confirm.
