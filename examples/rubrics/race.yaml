# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teacher/rubrics.md.
game: race
timeLimit: 5000

# Each seed is played both ways round.
tests:
  - name: Plays by the rules
    seeds: 1..3
    opponent: pathfinder
    measure: finished
    thresholds:
      - { atLeast: 1, points: 20 }

  - name: Beats random play
    count: 10
    opponent: random
    measure: points
    thresholds:
      - { atLeast: 0.7, points: 15 }
      - { atLeast: 0.85, points: 30 }

  - name: Holds its own against the pathfinder
    count: 30
    opponent: pathfinder
    measure: points
    visibility: after_due_date
    thresholds:
      - { atLeast: 0.25, points: 20 }
      - { atLeast: 0.4, points: 40 }
      - { atLeast: 0.6, points: 50 }
