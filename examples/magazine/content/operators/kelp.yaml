# A made-up operator.
name: Kelp
rtp: 99%
hosts: [kelp.example]
mines: 1-20
sources:
  - title: Kelp’s made-up rules page
    url: https://kelp.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 99%}
