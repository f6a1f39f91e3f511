# A made-up operator.
name: Ember
rtp: 95%
hosts: [ember.example]
sources:
  - title: Ember’s made-up rules page
    url: https://ember.example/mines/rules
    read_on: 2026-01-05
    supports: {rtp: 95%}
