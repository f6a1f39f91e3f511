# A made-up operator.
name: Opal
rtp: 95.5%
hosts: [opal.example]
sources:
  - title: Opal’s made-up rules page
    url: https://opal.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 95.5%}
