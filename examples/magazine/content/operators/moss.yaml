# A made-up operator.
name: Moss
rtp: 96.5%
hosts: [moss.example]
pays: shown
sources:
  - title: Moss’s made-up rules page
    url: https://moss.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 96.5%}
