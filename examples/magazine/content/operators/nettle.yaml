# A made-up operator.
name: Nettle
rtp: 98%
hosts: [nettle.example]
sources:
  - title: Nettle’s made-up rules page
    url: https://nettle.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 98%}
