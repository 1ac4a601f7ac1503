import { babbler, crasher, hunter, MAPS, SEEDED_MODULE, sleeper, unbuilt, walker } from './inputs.mjs';

const SECRET = 'secret: a phrase that is long enough';

const HUNT = `game: hunt
${SECRET}
tests:
  - { name: Finishes, seeds: 1..2, measure: finished, thresholds: [{ atLeast: 1, points: 20 }] }
  - name: Wins <often>
    count: 5
    leaderboard: Win rate
    thresholds: [{ atLeast: 0.2, points: 10 }, { atLeast: 0.9, points: 30.5 }]
  - name: Saves arrows
    seeds: [3, -8]
    measure: stats.shots
    options: { arrows: 5 }
    visibility: hidden
    thresholds: [{ atMost: 2, points: 5 }]
  - { name: Later, count: 2, visibility: after_published, thresholds: [{ atLeast: 0.5, points: 5 }] }
`;

const RACE = `${SECRET}
options: { height: 7, width: 7, maxTurns: 20 }
opponent: random
tests:
  - { name: Points, count: 3, measure: points, thresholds: [{ atLeast: 0.5, points: 10 }], leaderboard: Points }
  - { name: Second seat, seeds: 1..2, seat: 1, opponent: north, thresholds: [{ atLeast: 0.5, points: 10 }] }
  - { name: Both seats, seeds: [3], seat: both, measure: finished, thresholds: [{ atLeast: 1, points: 10 }] }
`;

const DIG = `${SECRET}
opponent: random
tests:
  - { name: Probes, count: 2, thresholds: [{ atMost: 18, points: 10 }], leaderboard: Probes }
  - { name: Digs, seeds: 1..2, seat: tunneler, opponent: simple, thresholds: [{ atLeast: 5, points: 10 }] }
  - { name: Matches, seeds: 3..4, measure: points, thresholds: [{ atLeast: 0.5, points: 10 }] }
`;

const THRESHOLDS = 'thresholds: [{ atLeast: 1, points: 1 }]';
const oneTest = (keys, top = SECRET) => `${top}\ntests:\n  - { name: One, ${keys} }\n`;

const WRONG_RUBRICS = {
  'empty.yaml': '',
  'no-yaml.yaml': 'tests: [\n  name: {\n',
  'no-tests.yaml': 'tests: []\n',
  'other-game.yaml': oneTest(`seeds: [1], ${THRESHOLDS}`, 'game: race'),
  'too-new.yaml': oneTest(`seeds: [1], ${THRESHOLDS}`, 'format: 99'),
  'short-secret.yaml': oneTest(`seeds: [1], ${THRESHOLDS}`, 'secret: short'),
  'misspelt.yaml': oneTest(`seeds: [1], mesure: score, ${THRESHOLDS}`),
  'one-number.yaml': oneTest(`seeds: 1, ${THRESHOLDS}`),
  'no-seeds.yaml': oneTest(THRESHOLDS),
  'count-and-seeds.yaml': oneTest(`seeds: [1], count: 2, ${THRESHOLDS}`),
  'measure.yaml': oneTest(`seeds: [1], measure: beauty, ${THRESHOLDS}`),
  'stat.yaml': oneTest(`seeds: [1], measure: stats.beauty, ${THRESHOLDS}`),
  'points.yaml': oneTest(`seeds: [1], measure: points, ${THRESHOLDS}`),
  'option.yaml': oneTest(`seeds: [1], options: { pit: 1 }, ${THRESHOLDS}`),
  'map.yaml': oneTest(`seeds: [1], map: missing.json, ${THRESHOLDS}`),
  'threshold.yaml': oneTest('seeds: [1], thresholds: [{ atLeast: 1, atMost: 2, points: 1 }]'),
};

const grade = (words) => `karst grade ${words} --no-sandbox -j 1`;

export const GRADE = [
  {
    name: 'grade one seat',
    files: {
      'hunt.yaml': HUNT,
      ...hunter('class/ada', 1),
      ...babbler('class/=bo'),
      ...crasher('class/cy'),
      ...unbuilt('class/di'),
      ...sleeper('sleeper'),
      'class/flo.mjs': SEEDED_MODULE,
    },
    steps: [
      grade('hunt class/ada --rubric hunt.yaml'),
      grade('hunt careful --rubric hunt.yaml --set pits=1 --salt pepper --out results.json'),
      grade('hunt missing --rubric hunt.yaml'),
      grade('hunt sleeper --rubric hunt.yaml --time-limit 200'),
      grade('hunt --all class --rubric hunt.yaml --out marks.csv --feedback feedback'),
    ],
  },
  {
    name: 'grade two seats',
    files: {
      'race.yaml': RACE,
      'dig.yaml': DIG,
      ...walker('north', 'N'),
      ...walker('class/east', 'E'),
      ...crasher('class/cy'),
      ...unbuilt('unbuilt'),
    },
    steps: [
      grade('race pathfinder --rubric race.yaml'),
      grade('race --all class --rubric race.yaml'),
      grade('race class/east --rubric race.yaml --vs pathfinder --seat 0'),
      grade('race pathfinder --rubric race.yaml --vs unbuilt'),
      grade('dig simple --rubric dig.yaml'),
      grade('dig class/cy --rubric dig.yaml'),
    ],
  },
  {
    name: 'grade cavern and rogue',
    files: {
      'rubrics/find': MAPS.cavern,
      'rubrics/scram': MAPS.scram,
      'rubrics/cavern.yaml': oneTest(`seeds: [1], map: [find, scram], measure: stats.gold, ${THRESHOLDS}`),
      'rogue.json': JSON.stringify({
        secret: 'a phrase that is long enough',
        tests: [
          {
            name: 'Kata',
            count: 2,
            options: { rules: 'kata', maxTurns: 40 },
            thresholds: [{ atLeast: 2, points: 3 }],
          },
        ],
      }),
    },
    steps: [grade('cavern greedy --rubric rubrics/cavern.yaml'), grade('rogue champion --rubric rogue.json')],
  },
  {
    name: 'grade a zip in the sandbox, with a drawn secret',
    needs: ['bubblewrap', 'zip'],
    files: { ...hunter('ada', 1), 'hunt.yaml': oneTest(`seeds: 1..3, ${THRESHOLDS}`, 'memoryLimit: 200') },
    drawn: [/(?<=secret: ")[0-9a-f]{32}/g],
    steps: ['zip -qr ../ada.zip ada; karst grade hunt ../ada.zip --rubric hunt.yaml'],
  },
  {
    name: 'grade, wrong calls',
    files: { ...WRONG_RUBRICS, 'hunt.yaml': HUNT },
    steps: [
      ...[...Object.keys(WRONG_RUBRICS), 'missing.yaml'].map((rubric) =>
        grade(`hunt careful --rubric ${rubric}`),
      ),
      grade('hunt careful'),
      grade('hunt --rubric hunt.yaml'),
      grade('hunt careful --all . --rubric hunt.yaml'),
      grade('hunt careful --rubric hunt.yaml --feedback feedback'),
    ],
  },
];
