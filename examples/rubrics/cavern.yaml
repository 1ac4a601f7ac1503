# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teaching.md.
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

  # Caverns differ greatly in their gold, so set these by what the built-in bots score with your secret.
  - name: Gets out with gold
    count: 50
    visibility: after_published
    thresholds:
      - { atLeast: 1000, points: 20 }
      - { atLeast: 12000, points: 40 }
      - { atLeast: 20000, points: 50 }
