import { crasher, MAPS, walker } from './inputs.mjs';

/** `answers` are the lines that the person types, parted by `|`. */
const classic = (answers, flags, karst = 'karst') =>
  `printf '%s\\n' ${answers
    .split('|')
    .map((line) => `'${line}'`)
    .join(' ')} | ${karst} play ${flags} --classic`;

const inTerminal = (flags, ...keys) => ({
  terminal: `karst play ${flags}`,
  ready: 'quit',
  keys: [['', 'quit'], ...keys],
});

export const PLAY = [
  {
    name: 'play hunt',
    files: { ...MAPS, 'notes.txt': 'mine\n' },
    steps: [
      classic('x|m|99|M| 2 |s|3', 'hunt --map hunt -s 1 --save won.json'),
      classic('m|5', 'hunt -s 1 --save game.json'),
      classic('m|1', 'hunt --resume game.json'),
      classic('m|7', 'hunt -s 1 --save game.json'),
      classic('s|8', 'hunt --resume game.json --save other.json'),
      'karst play hunt -s 2 < /dev/null',
      'karst play hunt -s 1 --save notes.txt',
      'karst play hunt --resume',
      'karst play hunt --resume won.json',
      'karst play race --resume game.json',
      'karst play hunt --resume game.json -s 4',
      `sed 's/"seed": *"1"/"seed": "2"/' game.json > damaged.json; karst play hunt --resume damaged.json`,
      'karst play hunt -s 1 --vs random',
    ],
  },
  {
    name: 'play race',
    files: { ...MAPS, ...walker('east', 'E'), ...crasher('crasher') },
    steps: [
      classic('7||9|1|0|1|1|1', 'race --map race -s 1 --save two.json'),
      classic('2|0|0||1', 'race -s 3 --set height=7 --vs pathfinder --seat 1 --save built-in.json'),
      classic('|2||3', 'race --resume built-in.json'),
      classic('|0', 'race -s 3 --vs east --save program.json'),
      classic('|1', 'race --resume program.json'),
      classic('|1', 'race --resume program.json --vs east'),
      classic('|0', 'race -s 3 --vs crasher --save forfeit.json'),
      'karst play race -s 1 --vs nobody',
      'karst play race -s 1 --vs random --seat third',
    ],
  },
  {
    name: 'play rogue, cavern and dig',
    files: { ...MAPS, deadly: '#####\n#@D.#\n#####\n' },
    steps: [
      classic('help|RIGHT|inv|look|dance|use h|use k 1 1|wait|descend|down', 'rogue -s 1 --save rogue.json'),
      classic('right|right|down|wait', 'rogue --set rules=kata --map deadly -s 1 --save kata.json'),
      classic('x|w|e|e|map|w|out|leave', 'cavern --map cavern --map scram -s 1 --save small.json'),
      classic('s|w|map|n', 'cavern -s 42 --save cavern.json'),
      classic('0,0 1,1|2,0 2,3 4,3 4,5|2,1 9,9|2,1 3,3||4,4|2,0 2,3 4,3 4,5', 'dig -s 1 --save dig.json'),
      classic('1,0 1,5', 'dig -s 1 --vs simple'),
      classic('0,1 1,1|||0,0 0,5', 'dig -s 1 --vs random --seat detector'),
    ],
  },
  {
    name: 'play on from saves of the release',
    steps: [
      classic('m|5', 'hunt -s 1 --save hunt.json', 'karst-release'),
      classic('m|1|s|8', 'hunt --resume hunt.json'),
      classic('|0||1', 'race -s 3 --vs pathfinder --save race.json', 'karst-release'),
      classic('|2|2', 'race --resume race.json'),
      classic('s|w', 'cavern -s 42 --save cavern.json', 'karst-release'),
      classic('w|map', 'cavern --resume cavern.json'),
      classic('0,1 1,1', 'dig -s 1 --vs random --seat detector --save dig.json', 'karst-release'),
      classic('2,2||0,0 0,5', 'dig --resume dig.json'),
      'mkdir -p data/saves && cp "$KEPT/rogue-save-v1.json" data/saves/rogue-1.json',
      classic('wait|left|inv', 'rogue --resume'),
      'karst-release replay --verify *.json data/saves/*',
    ],
  },
  {
    name: 'play hunt and race in a terminal',
    needs: ['tmux'],
    files: MAPS,
    steps: [
      inTerminal('hunt -s 1', ['?'], ['Escape'], ['!', '%'], ['a'], ['q', 'exit ']),
      inTerminal('hunt --resume', ['s'], ['C-c', 'exit ']),
      inTerminal('hunt --map hunt -s 1', ['a'], ['B', 'new game'], ['q', 'exit ']),
      inTerminal(
        'race -s 3 --vs pathfinder',
        ['Down', '2 turns'],
        ['r'],
        ['Right', '4 turns'],
        ['q', 'exit '],
      ),
      inTerminal('race --map race -s 1', ['Right'], ['Right'], ['t Right', 'new game'], ['q', 'exit ']),
    ],
  },
  {
    name: 'play rogue, cavern and dig in a terminal',
    needs: ['tmux'],
    steps: [
      inTerminal('rogue -s 1', ['l l j', 'turn 3'], ['x'], ['Escape'], ['?'], ['Escape'], ['q', 'exit ']),
      inTerminal('cavern -s 42', ['Down', 'Steps 1'], ['Left', 'Steps 2'], ['q', 'exit ']),
      inTerminal('dig -s 1 --vs random --seat detector', ['Space Up Space'], ['Enter'], ['q', 'exit ']),
    ],
  },
];
