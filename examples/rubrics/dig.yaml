# Add a line "secret: ..." of your own, or each run draws new secret seeds. See docs/teacher/rubrics.md.
game: dig
timeLimit: 5000
opponent: random

tests:
  - name: Plays both roles by the rules
    seeds: 1..3
    seat: both
    opponent: simple
    measure: finished
    thresholds:
      - { atLeast: 1, points: 20 }

  # The score is the number of probes. A checkerboard takes 18 here, and a wrong guess counts as 37.
  - name: Finds a short tunnel
    count: 20
    seat: detector
    options: { n: 5, k: 9, p: 3 }
    thresholds:
      - { atMost: 36, points: 10 }
      - { atMost: 18, points: 25 }
      - { atMost: 13, points: 40 }
    leaderboard: Probes

  # A checkerboard takes 60.
  - name: Finds a long tunnel
    count: 20
    seat: detector
    options: { n: 10, k: 20, p: 3 }
    visibility: after_published
    thresholds:
      - { atMost: 121, points: 10 }
      - { atMost: 61, points: 25 }
      - { atMost: 40, points: 40 }
