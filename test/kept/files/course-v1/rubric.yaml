options: { height: 7, width: 7, maxTurns: 30 }
tests:
  - { name: Legal, seeds: [1], opponent: random, measure: finished, thresholds: [{ atLeast: 1, points: 3 }] }
  - { name: Hidden, seeds: [77], opponent: random, visibility: hidden, measure: finished, thresholds: [{ atLeast: 1, points: 7 }] }
