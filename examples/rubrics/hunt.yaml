# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teacher/rubrics.md.
game: hunt
timeLimit: 2000

tests:
  - name: Plays by the rules
    seeds: 1..10
    measure: finished
    thresholds:
      - { atLeast: 1, points: 20 }

  # A win scores 1. Random play wins about a fifth of its games, and careful logic about 85%.
  - name: Wins
    count: 100
    thresholds:
      - { atLeast: 0.4, points: 20 }
      - { atLeast: 0.6, points: 40 }
      - { atLeast: 0.75, points: 50 }
      - { atLeast: 0.95, points: 60 }
    leaderboard: Win rate

  - name: Wins with five arrows
    count: 50
    options: { arrows: 5 }
    visibility: after_published
    thresholds:
      - { atLeast: 0.5, points: 10 }
      - { atLeast: 0.75, points: 20 }
