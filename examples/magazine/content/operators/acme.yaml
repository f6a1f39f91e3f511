# A made-up operator.
name: Acme
rtp: 97%
hosts: [acme.example]
rounding: down
params: {licence: Made-up Gaming Board}
sources:
  - title: Acme’s made-up rules page
    url: https://acme.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 97%}
