export const REPLAY = [
  {
    name: 'replay the kept files',
    steps: [
      'karst replay --verify "$KEPT"/replays-v1/* "$KEPT/rogue-save-v1.json"',
      ...['cavern-*', 'dig-1', 'hunt-*', 'race-3', 'race-6', 'rogue-5'].map(
        (name) => `karst replay "$KEPT"/replays-v1/${name}.json`,
      ),
      'karst replay "$KEPT/rogue-save-v1.json"',
    ],
  },
  {
    name: 'replay damaged files',
    files: { 'empty.json': '', 'other.json': '{"name": "no replay"}' },
    steps: [
      'karst run hunt --bot careful -s 7 --replays . && mv hunt-7.json good.json',
      ...[
        's/"format": *1/"format": 2/',
        's/"rulesVersion": *1/"rulesVersion": 2/',
        's/"hunt"/"chess"/',
        's/"seed": *"7"/"seed": "8"/',
        's/"careful"/"champion"/',
        's/"room": *[0-9]*/"room": 99/',
        's/"pits": *3/"pits": "x"/',
        's/"checksum"/"note"/',
      ].map((edit) => `sed '${edit}' good.json > edited.json; karst replay --verify edited.json`),
      `sed 's/"room": *[0-9]*/"room": 99/' good.json > edited.json; karst replay edited.json`,
      'head -c 150 good.json > cut.json; karst replay cut.json',
      'karst replay --verify good.json edited.json cut.json',
      'karst replay empty.json',
      'karst replay other.json',
      'karst replay missing.json',
      'karst replay',
    ],
  },
  {
    name: 'replay in a terminal',
    needs: ['tmux'],
    steps: [
      {
        terminal: 'karst replay "$KEPT/replays-v1/race-3.json" "$KEPT/replays-v1/dig-1.json"',
        ready: 'q quit',
        keys: [
          ['Home', 'paused'],
          ['Right Right'],
          ['v'],
          ['End'],
          ['?'],
          ['Escape'],
          ['n End', 'game 2/2'],
          ['v v'],
          ['q', 'exit '],
        ],
      },
      {
        terminal: 'karst run cavern --bot greedy -s 42 --watch',
        ready: 'q quit',
        keys: [['2', 'paused'], ['v'], ['8'], ['Left'], ['q', 'exit ']],
      },
      {
        terminal: 'karst replay "$KEPT/replays-v1/rogue-5.json"',
        ready: 'q quit',
        keys: [['5', 'paused'], ['v'], ['C-c', 'exit ']],
      },
    ],
  },
];
