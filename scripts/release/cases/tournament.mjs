import {
  babbler,
  crasher,
  hunter,
  MAPS,
  programs,
  SEEDED_MODULE,
  shellBot,
  sleeper,
  unbuilt,
  walker,
} from './inputs.mjs';

const HUNTERS = {
  ...hunter('class/ada', 1),
  ...hunter('class/=bo <b>', 2),
  ...crasher('class/cy'),
  ...unbuilt('class/di'),
};
const WALKERS = {
  ...walker('class/east', 'E'),
  ...walker('class/north', 'N'),
  ...walker('class/south', 'S'),
  ...crasher('class/quitter'),
};

const HUNT = 'tournament hunt class --db t.db --seeds 1..3 --no-sandbox -j 1';
const RACE =
  'tournament race class --db t.db --seeds 1..2 --bot pathfinder --set height=7 --set width=7 --set maxTurns=16 --no-sandbox -j 1';
const HALVE = `node sql.mjs t.db 'DELETE FROM records WHERE game > 5; DELETE FROM games WHERE id > 5; UPDATE tournament SET is_revealed = 0'`;

export const TOURNAMENT = [
  {
    name: 'tournament for one seat',
    files: {
      ...HUNTERS,
      ...babbler('class/ed'),
      'class/flo.mjs': SEEDED_MODULE,
      'class/notes.pdf': '',
      'class/.hidden': '',
    },
    steps: [
      `karst ${HUNT} --bot careful --report report.html`,
      'karst tournament --db t.db --json',
      'karst tournament --db t.db --csv',
      'karst tournament --db t.db --games',
      'karst tournament --db t.db --games --entrant cy --json',
      'karst tournament --db t.db --games --csv',
      'karst tournament --db t.db --export 2',
      'karst tournament --db t.db --replays games --entrant ada',
      'karst tournament --db t.db --export 999',
      'karst tournament --db t.db --games --entrant nobody',
    ],
  },
  {
    name: 'tournament for two seats',
    files: WALKERS,
    steps: [
      `karst ${RACE} --salt pepper --report report.html`,
      'karst tournament --db t.db --json',
      'karst tournament --db t.db --csv',
      'karst tournament --db t.db --games --entrant east --replays games',
    ],
  },
  {
    name: 'tournament with drawn opponents',
    files: { ...WALKERS, ...walker('late', 'W') },
    steps: [
      `karst ${RACE} --opponents 3`,
      `mv late class; karst ${RACE} --opponents 3 --json --report report.html`,
    ],
  },
  {
    name: 'tournament of dig, cavern and rogue',
    files: { ...crasher('class/cy'), ...MAPS },
    steps: [
      'karst tournament dig class --db dig.db --seeds 1..2 --bot simple --bot random --no-sandbox -j 1 --report dig.html',
      'karst tournament --db dig.db --json',
      'karst tournament --db dig.db --csv',
      'karst tournament cavern class --db cavern.db --seeds 1..2 --bot greedy --map cavern --map scram --no-sandbox -j 1',
      'karst tournament rogue class --seeds 1..2 --bot random --set maxTurns=20 --no-sandbox -j 1 --csv',
    ],
  },
  {
    name: 'tournament after changes',
    files: { ...HUNTERS, ...hunter('late', 3), ...hunter('mended', 4), ...MAPS },
    steps: [
      `karst ${HUNT}`,
      `karst ${HUNT}`,
      `mv late class; cp mended/* class/cy; mv class/ada .; karst ${HUNT}`,
      `mv ada class; karst ${HUNT} --json`,
      `karst ${HUNT} --set pits=1 --salt other --time-limit 5000 --memory-limit 100 --map hunt`,
      `karst ${HUNT} --seeds 1,2,4`,
      'karst tournament hunt class --db t.db -n 3 --no-sandbox',
      'karst tournament race class --db t.db --seeds 1..3 --no-sandbox',
    ],
  },
  {
    name: 'tournament with a timeout',
    files: sleeper('class/sleeper'),
    steps: [
      'karst tournament hunt class --db t.db --seeds 1 --time-limit 500 --no-sandbox',
      'karst tournament --db t.db --games --json',
    ],
  },
  {
    name: 'tournament on drawn seeds',
    files: crasher('class/cy'),
    drawn: [/\b[0-9a-f]{64}\b|\b[0-9a-f]{32}\b|(?<="checksum": ")\w+|-?\b\d{12,19}\b/g],
    steps: ['karst tournament hunt class --db t.db -n 2 --no-sandbox -j 1'],
  },
  {
    name: 'tournament with zips',
    needs: ['zip'],
    files: {
      ...hunter('ada', 1),
      ...hunter('class/ada', 2),
      '__MACOSX/._ada': '',
      'class/broken.zip': 'no zip',
    },
    // A zip holds the times of its files.
    steps: [
      'touch -t 202001010000 ada/* __MACOSX/._ada; zip -qX class/ada.zip ada/* __MACOSX/._ada; (cd ada; zip -qX ../class/flat.zip *)',
      `karst ${HUNT} --json`,
    ],
  },
  {
    name: 'tournament in the sandbox',
    needs: ['bubblewrap'],
    files: { ...HUNTERS, 'class/flo.mjs': SEEDED_MODULE, ...shellBot('class/looker', 'pwd >&2; exit 1') },
    steps: [
      'karst tournament hunt class --db t.db --seeds 1..3 --memory-limit 500 -j 1 --json',
      `karst ${HUNT} --memory-limit 500`,
    ],
  },
  {
    name: 'tournament through Redis',
    needs: ['redis'],
    files: HUNTERS,
    steps: [
      {
        server: 'redis-server --bind 127.0.0.1 --port $PORT --save ""',
        ready: 'Ready to accept connections',
      },
      {
        server: 'karst worker --redis redis://127.0.0.1:$PORT --no-sandbox -j 1',
        ready: 'Waiting for games',
        done: 'Left the',
      },
      `karst ${HUNT} --bot careful --redis redis://127.0.0.1:$PORT --json`,
    ],
  },
  {
    name: 'tournament begun by the release',
    files: { ...WALKERS, ...programs('sql.mjs') },
    steps: [
      `karst-release ${RACE} --opponents 2`,
      HALVE,
      'karst tournament --db t.db --report half.html',
      `karst ${RACE} --opponents 2 --json`,
      'karst-release tournament --db t.db --games',
      'cp "$KEPT/tournament-v1.db" kept.db; karst tournament --db kept.db --json',
      'karst tournament race "$KEPT/tournament-v1" --db kept.db -n 3 --bot pathfinder --set height=7 --set width=7 --set maxTurns=30 --no-sandbox -j 1',
    ],
  },
  {
    name: 'tournament, wrong calls',
    files: {
      ...hunter('class/ada', 1),
      ...programs('sql.mjs'),
      'empty/.keep': '',
      'notes.db': 'These are notes, and no database.\n',
    },
    steps: [
      'karst tournament',
      'karst tournament hunt',
      'karst tournament hunt missing --no-sandbox',
      'karst tournament hunt empty --no-sandbox',
      'karst tournament race class --no-sandbox',
      `karst ${HUNT} --opponents 2`,
      `karst ${HUNT} --bot nobody`,
      `karst ${HUNT} -n 2`,
      `karst ${HUNT} --json --csv`,
      `karst ${HUNT} --db notes.db`,
      'karst tournament --db missing.db',
      `node sql.mjs other.db 'CREATE TABLE mine (a)'; karst tournament --db other.db`,
      `cp "$KEPT/tournament-v1.db" new.db; node sql.mjs new.db 'PRAGMA user_version = 99'; karst tournament --db new.db`,
      'head -c 5000 "$KEPT/tournament-v1.db" > cut.db; karst tournament --db cut.db',
    ],
  },
];
