# A made-up operator.
name: Cedar
rtp: 99%
hosts: [cedar.example]
sources:
  - title: Cedar’s made-up rules page
    url: https://cedar.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 99%}
