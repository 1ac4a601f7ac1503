format: 1
game: cavern
rulesVersion: 1
tests:
  - name: Gets out
    seeds: [1, 2, 5]
    measure: ending.escaped
    credit: linear
    thresholds: [{ atLeast: 0, points: 0 }, { atLeast: 1, points: 10 }]
  - name: Share of par
    seeds: [1, 3, 4]
    measure: par
    of: median
    credit: linear
    thresholds: [{ atLeast: 0, points: 0 }, { atLeast: 1, points: 20 }]
  - { name: Worst seed, count: 2, of: worst, credit: steps, thresholds: [{ atLeast: 0, points: 5 }] }
