# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teacher/rubrics.md.
game: cavern
timeLimit: 5000 # for each phase

tests:
  - name: Plays by the rules
    seeds: 1..5
    measure: finished
    thresholds:
      - { atLeast: 1, points: 20 }

  # The multiplier runs from 1 to 1.3, for the shortest way to the Orb.
  - name: Finds the Orb quickly
    count: 30
    measure: stats.multiplier
    thresholds:
      - { atLeast: 1, points: 20 }
      - { atLeast: 1.15, points: 30 }
    leaderboard: Multiplier

  - name: Always gets out
    count: 30
    measure: ending.escaped
    thresholds:
      - { atLeast: 0.9, points: 5 }
      - { atLeast: 1, points: 15 }

  # Par is the most gold that any walk brings out. Going for the nearest gold gets about 0.7 of it.
  - name: Gets out with gold
    count: 40
    measure: par
    credit: linear
    visibility: after_published
    thresholds:
      - { atLeast: 0, points: 0 }
      - { atLeast: 0.7, points: 20 }
      - { atLeast: 0.95, points: 25 }

  - name: Has no bad day
    count: 20
    measure: par
    of: worst
    visibility: after_published
    thresholds:
      - { atLeast: 0.2, points: 5 }
      - { atLeast: 0.6, points: 10 }
