# A made-up operator.
name: Harbour
rtp: 96%
hosts: [harbour.example]
excludes: [GB]
sources:
  - title: Harbour’s made-up rules page
    url: https://harbour.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 96%}
