# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teacher/rubrics.md.
game: rogue
timeLimit: 10000

tests:
  - name: Plays by the rules
    seeds: 1..3
    options: { rules: kata }
    measure: finished
    thresholds:
      - { atLeast: 1, points: 20 }

  # The score is the hit points of all that it killed.
  - name: Fights in the kata
    count: 20
    options: { rules: kata }
    thresholds:
      - { atLeast: 15, points: 15 }
      - { atLeast: 60, points: 30 }
    leaderboard: Kata score

  - name: Goes deep in the adventure
    count: 10
    measure: stats.depth
    visibility: after_published
    thresholds:
      - { atLeast: 2, points: 20 }
      - { atLeast: 4, points: 35 }
      - { atLeast: 6, points: 50 }
