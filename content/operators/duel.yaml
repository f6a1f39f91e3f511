name: Duel
hosts: [duel.com]
rtp: 99.9%
lowest_rtp: 99%
full_rtp_until: 25000 USD
pays: exact
mines: 1-24
table: duel.csv
scheme: duel
sources:
  - title: ProvablyFair.org’s audit of Duel
    url: https://github.com/ProvablyFair-org/duel-mines/blob/22f2ed9d8c9b10f1cb7f4c32176f59726845321e/docs/ALGORITHM.md
    read_on: 2026-12-25
    basis: second-hand
    supports: {rtp: 99.9%, upper_bound: yes, pays: exact, tiles: 25, mines: 1-24, table: duel.csv, scheme: duel}
  - title: ProvablyFair.org’s copy of Duel’s settings
    url: https://github.com/ProvablyFair-org/duel-mines/blob/931f935db05d691bd8f86f97ecf60093a609a518/src/scaling-edge.ts
    read_on: 2026-12-26
    as_of: 2026-10-05
    basis: second-hand
    supports: {rtp: 99.9%, lowest_rtp: 99%, full_rtp_until: 25000 USD}
claims:
  source: ProvablyFair.org’s audit of Duel
  max_multiplier: 5189379.37
notes:
  - The game is labelled “Zero Edge”, but it keeps {{ operator.edge }} of even the smallest bets.{{ holds(operator.edge > 0) }}
  - The audit found that the edge rises with the bet, to {{ as_typed("1%") }}. On 62 boards the rise starts at a bet of 10 or less.
  - Its six least likely boards start at a higher edge, so its table overrides the formula there.
  - The lower payouts come from its settings. No round large enough to be paid less was played.
