# A made-up operator.
name: Dune
rtp: 96%
hosts: [dune.example]
mines: [1, 3, 5, 10]
sources:
  - title: Dune’s made-up rules page
    url: https://dune.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 96%}
