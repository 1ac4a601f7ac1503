import { GAMES, programs } from './inputs.mjs';

const COMMANDS = 'play run compare replay map list new tournament worker grade serve dig-server'.split(' ');

export const BASICS = [
  {
    name: 'help',
    steps: [
      'karst',
      'karst --help',
      'karst --version',
      'karst help run',
      ...COMMANDS.map((name) => `karst ${name} --help`),
    ],
  },
  {
    name: 'list',
    steps: [
      'karst list',
      'karst list --json',
      'karst list dig --json',
      ...GAMES.map((game) => `karst list ${game}`),
    ],
  },
  {
    name: 'map',
    steps: [
      'karst map cavern -s 42',
      'karst map cavern -s -7 --phase scram',
      'karst map hunt -s 9223372036854775807 --set pits=1',
      'karst map race -s 3 --set height=9 --set loops=0.5',
      'karst map rogue -s 5',
      'karst map rogue -s 5 --set rules=kata',
    ],
  },
  {
    name: 'library',
    files: programs('library.mjs'),
    steps: [
      'node library.mjs',
      'cp -R "$PACKAGE/dist/schemas" schemas',
      'cp -R "$PACKAGE/examples/rubrics" rubrics',
    ],
  },
  {
    name: 'wrong calls',
    files: { 'taken/bot.py': 'mine\n' },
    steps: [
      'karst dance',
      'karst rnu hunt',
      'karst --loud',
      'karst help dance',
      'karst list chess',
      'karst list HUNT --json',
      'karst map dig -s 1',
      'karst map hunt -s 1 --phase scram',
      'karst map cavern -s 1 --phase third',
      'karst new hunt bot',
      'karst new hunt bot --lang cobol',
      'karst new hunt taken --lang python',
      'karst new hunt taken/bot.py --lang ts',
      'karst worker',
    ],
  },
];
