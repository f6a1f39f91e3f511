# A made-up operator.
name: Iris
rtp: 97.5%
hosts: [iris.example]
decimals: 4
sources:
  - title: Iris’s made-up rules page
    url: https://iris.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 97.5%}
