# A made-up operator.
name: Juniper
rtp: 94%
hosts: [juniper.example]
sources:
  - title: Juniper’s made-up rules page
    url: https://juniper.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 94%}
