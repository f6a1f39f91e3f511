# A made-up operator.
name: Lark
rtp: 97%
hosts: [lark.example]
games:
  - {id: 6x6, tiles: 36, mines: 1-35}
sources:
  - title: Lark’s made-up rules page
    url: https://lark.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 97%}
