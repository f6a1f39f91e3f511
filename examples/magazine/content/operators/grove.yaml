# A made-up operator.
name: Grove
rtp: 98.5%
hosts: [grove.example]
sources:
  - title: Grove’s made-up rules page
    url: https://grove.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 98.5%}
