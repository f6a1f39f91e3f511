crash:
  rtp: 99%
plinko:
  source: Stake’s multipliers as the public verifier provably-fair-betting/verifierform-stake gives them (second-hand, undated)
  tables:  # multipliers run from the centre slot outwards
    - {rows: 8, risk: low, multipliers: [0.5, 1, 1.1, 2.1, 5.6]}
    - {rows: 8, risk: medium, multipliers: [0.4, 0.7, 1.3, 3, 13]}
    - {rows: 8, risk: high, multipliers: [0.2, 0.3, 1.5, 4, 29]}
    - {rows: 12, risk: low, multipliers: [0.5, 1, 1.1, 1.4, 1.6, 3, 10]}
    - {rows: 12, risk: medium, multipliers: [0.3, 0.6, 1.1, 2, 4, 11, 33]}
    - {rows: 12, risk: high, multipliers: [0.2, 0.2, 0.7, 2, 8.1, 24, 170]}
    - {rows: 16, risk: low, multipliers: [0.5, 1, 1.1, 1.2, 1.4, 1.4, 2, 9, 16]}
    - {rows: 16, risk: medium, multipliers: [0.3, 0.5, 1, 1.5, 3, 5, 10, 41, 110]}
    - {rows: 16, risk: high, multipliers: [0.2, 0.2, 0.2, 2, 4, 9, 26, 130, 1000]}
