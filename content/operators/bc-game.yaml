name: BC.Game
hosts: [bc.game]
rtp: unpublished
scheme: bc-game
sources:
  - title: CasinoDrop’s Mines calculator
    basis: second-hand
    supports: {rtp: unpublished}
  - title: ProvablyFair.org’s archived copy of BC.Game’s settings
    url: https://github.com/ProvablyFair-org/bcgame-videopoker/tree/7b65e2b11a2c0adce393fce6f58b76e29721809e/evidence/history
    read_on: 2026-12-26
    as_of: 2025-02-11
    basis: second-hand
    supports: {rtp: 99%}
  - title: ProvablyFair.org’s archived copy of BC.Game’s settings
    url: https://github.com/ProvablyFair-org/bcgame-videopoker/tree/7b65e2b11a2c0adce393fce6f58b76e29721809e/evidence/history
    read_on: 2026-12-26
    as_of: 2025-03-05
    basis: second-hand
    supports: {rtp: 96%}
notes:
  - The archived settings do not establish today’s RTP.
  - An undated public copy of its help page gives a {{ as_typed("1%") }} house edge, which we could not confirm.
