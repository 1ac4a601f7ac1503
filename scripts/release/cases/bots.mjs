import {
  babbler,
  crasher,
  GAMES,
  hunter,
  programs,
  SEEDED_MODULE,
  shellBot,
  sleeper,
  unbuilt,
} from './inputs.mjs';

/** Each game's settings for a short game. */
const SHORT = {
  cavern: '',
  dig: '--vs random --swap',
  hunt: '',
  race: '--vs random --swap --set height=7 --set width=7',
  rogue: '--set maxTurns=60',
};

/** Writes the starter of every game, and plays those of `played`. */
function starters(language, needs, played = GAMES) {
  return {
    name: `starters in ${language}`,
    needs,
    steps: [
      ...GAMES.map((game) => `karst new ${game} my-${game} --lang ${language}`),
      ...played.map((game) =>
        `karst run ${game} --bot my-${game} --seeds 1..2 -j 1 --json ${SHORT[game]}`.trim(),
      ),
    ],
  };
}

/** The spy repeats a built-in's game. `turns` says which of its actions are the spy's: the first, and the stride. */
function messages(game, bot, flags, turns = '', name = game) {
  return {
    name: `messages of ${name}`,
    files: programs('spy.mjs'),
    steps: [
      `karst run ${game} --bot ${bot} -s 3 --replays games ${flags}`.trim(),
      `karst run ${game} --bot "cmd:node spy.mjs games/${game}-3.json ${turns}" -s 3 ${flags}`.trim(),
    ],
  };
}

export const BOTS = [
  // Compiling takes long, and a language's starters share all but one file.
  starters('cpp', ['g++'], ['dig']),
  starters('java', ['java'], ['cavern', 'race']),
  starters('python', ['python']),
  starters('ts', []),
  messages('cavern', 'shortest', ''),
  messages('hunt', 'careful', '--salt pepper --time-limit 0'),
  messages('race', 'pathfinder', '--vs random --seat 1 --set height=7', '1 2'),
  messages('rogue', 'champion', '--set maxTurns=40 --time-limit 50000'),
  messages('dig', 'simple', '--vs random --seat detector', '1', 'the Detector'),
  messages('dig', 'random', '--vs simple --seat tunneler', '0', 'the Tunneler'),
  {
    name: 'bots in every form',
    files: {
      ...hunter('mine', 1),
      ...hunter('outer/inner', 2),
      'seeded.mjs': SEEDED_MODULE,
      'typed/main.ts':
        "import bot from './seeded.mjs';\nconsole.log('loaded');\nexport default bot as unknown;\n",
      'typed/seeded.mjs': SEEDED_MODULE,
      'named/bot.json': '{"name": "=SUM(1,2)", "build": ["cp", "a.txt", "a.mjs"], "run": ["a.mjs"]}',
      'named/a.txt': SEEDED_MODULE,
    },
    steps: [
      'karst run hunt --bot mine --seeds 1..3 --log -j 1 --replays games',
      'karst replay games/hunt-2.json',
      'karst run hunt --bot outer --seeds 1..4 -j 2 --csv',
      'karst run hunt --bot "cmd:sh mine/bot.sh" --seeds 1..3 --time-limit 0',
      'karst run hunt --bot seeded.mjs --seeds 1..9 --salt pepper -j 2',
      'karst run hunt --bot typed --seeds 1..2 --log -j 1',
      'karst run hunt --bot named --seeds 1..2 --csv',
    ],
  },
  {
    name: 'bots that forfeit',
    files: {
      ...crasher('crasher'),
      ...babbler('babbler'),
      ...sleeper('sleeper'),
      ...shellBot('cheat', `echo '{"type":"move","room":99}'`),
      ...shellBot('killed', 'kill -SEGV $$'),
      ...shellBot('flood', 'head -c 5000000 /dev/zero; sleep 60'),
      'thrower.mjs': "export default () => () => {\n  throw new Error('no idea');\n};\n",
      'silent.mjs': 'export default () => () => {};\n',
    },
    steps: [
      'karst run hunt --bot crasher --seeds 1..22 -j 1 -q',
      'karst run hunt --bot crasher -s 1 --json --salt "a b" --set pits=1 --replays games',
      'karst run race --bot crasher --vs random --swap -s 1 -j 1 --replays games',
      'karst run dig --bot crasher --vs simple --swap -s 1 -j 1 --json',
      'karst run cavern --bot babbler -s 1 --csv --replays games',
      'karst run rogue --bot sleeper -s 1 --time-limit 500 --json --replays games',
      'karst replay games/*.json --verify',
      'karst run hunt --bot cheat -s 1 --json',
      'karst run hunt --bot killed -s 1',
      'karst run hunt --bot flood -s 1',
      'karst run hunt --bot thrower.mjs -s 1',
      'karst run hunt --bot silent.mjs -s 1',
    ],
  },
  {
    name: 'bots that cannot start',
    files: {
      ...unbuilt('unbuilt'),
      'broken.ts': 'export default (start => {\n',
      'nothing.mjs': 'export const bot = 1;\n',
      'notes.txt': 'no bot\n',
      'empty/notes.txt': 'no bot\n',
      'two/a.mjs': SEEDED_MODULE,
      'two/b.mjs': SEEDED_MODULE,
      'no-json/bot.json': '{"run": ["sh",',
      'no-run/bot.json': '{"run": "sh bot.sh"}',
      'no-program/bot.json': '{"run": ["no-such-program"]}',
    },
    steps: [
      ...[
        'unbuilt',
        'broken.ts',
        'nothing.mjs',
        'notes.txt',
        'empty',
        'two',
        'no-json',
        'no-run',
        'no-program',
      ],
      ...['missing.py', 'cmd:', 'cmd:no-such-program'],
    ].map((bot) => `karst run hunt -s 1 --bot ${bot}`),
  },
  {
    name: 'bots that do not compile',
    needs: ['g++', 'java', 'python'],
    files: {
      'bot.cpp': 'int main() { return x; }\n',
      'Bot.java': 'class Bot { public static void main(String[] a) { x } }\n',
      'bot.py': 'def f(:\n',
    },
    steps: ['bot.cpp', 'Bot.java', 'bot.py'].map((bot) => `karst run hunt -s 1 --bot ${bot}`),
  },
  {
    name: 'bots with a memory limit',
    needs: ['linux', 'python'],
    files: {
      ...hunter('mine', 1),
      'hog.py': `import sys, time
sys.stdin.readline()
print('{"type": "ready"}', flush=True)
sys.stdin.readline()
held = b"x" * (120 << 20)
time.sleep(60)
`,
    },
    steps: [
      'karst run hunt --bot hog.py -s 1 --memory-limit 64 --json',
      'karst run hunt --bot mine -s 1 --memory-limit 64',
    ],
  },
  {
    name: 'bots in the sandbox',
    needs: ['bubblewrap', 'python'],
    files: {
      ...unbuilt('unbuilt'),
      ...shellBot('looker', '{ pwd; ls; env | cut -d= -f1 | sort; touch here; } >&2; exit 1'),
      'seeded.mjs': SEEDED_MODULE,
    },
    steps: [
      'karst run hunt --bot looker -s 1 --sandbox --json',
      'karst run hunt --bot seeded.mjs --seeds 1..3 --sandbox -j 1',
      'karst run hunt --bot unbuilt -s 1 --sandbox',
      'karst new hunt snake --lang python',
      'karst run hunt --bot snake --seeds 1..3 --sandbox --memory-limit 200 -j 2',
    ],
  },
];
