# A made-up operator.
name: Fjord
rtp: 97%
hosts: [fjord.example]
cap: 10000
sources:
  - title: Fjord’s made-up rules page
    url: https://fjord.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 97%}
