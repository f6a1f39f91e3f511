# A made-up operator.
name: Birch
rtp: 98%
hosts: [birch.example]
sources:
  - title: Birch’s made-up rules page
    url: https://birch.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 98%}
