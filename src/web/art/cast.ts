import { type Layers, oval, spriteOf } from './sprite.tsx';

const SKIN = '#f6c9a0';
const DARK = '#241722';

function caver(coat: string, shade: string, hat: Layers): Layers {
  return [
    ['#7a5236', 'M6.5 17q0-2 2-2h3v9h-3q-2 0-2-2z'],
    ['#40303a', 'M11 24h4v4l1.5 1v1H11zM16.5 24h4v4l1.5 1v1h-5.5z'],
    [coat, 'M10 18q0-3 3-3h5.5q3 0 3 3v7H10z'],
    [shade, 'M10 22.5h11.5V25H10zM10 18q0-3 3-3v8h-3z'],
    [SKIN, oval(16, 11.5, 5.8, 5.3)],
    [DARK, oval(16.3, 12.3, 0.85, 1.2) + oval(19.8, 12.3, 0.85, 1.2)],
    ...hat,
    [coat, 'M18 16.5l6.5.5v3l-6.5.5z'],
    ['#5a4034', 'M24.5 18h3l1.5 3h-6zM23 26.5h6V28h-6z'],
    ['#ffc247', 'M23.3 21h5.4v5.5h-5.4z'],
    ['#fffbe0', oval(26, 23.8, 1.4, 2)],
    [SKIN, oval(25.5, 18, 1.6)],
  ];
}

export const EXPLORER = spriteOf(
  ...caver('#e2603a', '#b5442e', [
    ['#ffc93f', 'M9.5 9a6.5 6.5 0 0 1 13 0z'],
    ['#e59a22', 'M8.5 8.5h16q.8 1.7-1 1.7h-14q-1.8 0-1-1.7z'],
    ['#ffe9a0', 'M12 6.8q.6-2.5 3-3l.3 1q-1.7.5-2.2 2.2z'],
    ['#fffbe0', oval(21.3, 6.2, 1.7, 2)],
  ]),
);

/** Hooded, so that the two racers differ in shape as well as in colour. */
export const RIVAL = spriteOf(
  ...caver('#3fb3d4', '#2a83a8', [
    ['#3fb3d4', 'M5 2.5q7 0 11 1.5 6.5 1.5 6.5 6.5-4-2.5-7-1.5t-2 8q-5-1-4.5-8Q8.5 5 5 2.5z'],
    ['#b9f0fb', 'M22.5 10.5q-4-2.5-7-1.5t-2 8l-1.2-.4q-1.5-7.4 2.8-8.9 3.4-1 7.1 1.3z'],
  ]),
);

export const CHEST = spriteOf(
  ['#7c4426', 'M5 14l1.5-8q.3-1.5 2-1.5h15q1.7 0 2 1.5L27 14z'],
  ['#4b2617', 'M7.5 14l1-7h15l1 7z'],
  ['#ffd24a', 'M5.5 17q1-5 5-5 2-3.5 6-2.5 3-.5 5 2.5 4 0 5 5z'],
  ['#fff3b8', oval(12, 13.5, 1.6, 0.9) + oval(18, 12, 1.5, 0.8)],
  ['#ff6f7d', 'M21 12.5l1.8 1.7-1.8 1.8-1.8-1.8z'],
  ['#9a5a30', 'M4 16h24v10.5q0 1.5-1.5 1.5h-21Q4 28 4 26.5z'],
  ['#7c4426', 'M4 23.5h24v3q0 1.5-1.5 1.5h-21Q4 28 4 26.5z'],
  ['#e9b13c', 'M4 16h24v2H4zM7 16h2.5v12H7zM22.5 16H25v12h-2.5zM13.5 17h5v5.5h-5z'],
  [DARK, oval(16, 20, 0.9, 1.3)],
);

export const ORB = spriteOf(
  ['#6d6078', 'M11 22h10l-1 3 4 2v2.5H8V27l4-2z'],
  ['#8f5bff', oval(16, 13, 9.5)],
  ['#bd95ff', oval(15, 12, 7.3)],
  ['#e9d9ff', oval(14.3, 11.3, 4.2)],
  ['#fff', oval(12, 8.5, 2, 1.6)],
);

function coins(...stacks: readonly (readonly [x: number, y: number, count: number])[]): Layers {
  return stacks.flatMap(([x, y, count]) =>
    Array.from(
      { length: count },
      (_, level): Layers => [
        ['#c9851c', oval(x, y - level * 3 + 1.6, 5.5, 3)],
        ['#ffd24a', oval(x, y - level * 3, 5.5, 3)],
        ['#fff0a8', oval(x - 0.8, y - level * 3 - 0.4, 2.6, 1.2)],
      ],
    ).flat(),
  );
}

/** From a little to a lot. */
export const GOLD = [
  spriteOf(...coins([16, 20, 1])),
  spriteOf(...coins([12.5, 18, 2], [19.5, 22, 1])),
  spriteOf(...coins([16, 17, 4], [9, 21, 2], [22.5, 22, 2])),
] as const;

export const LADDER = spriteOf(
  ['#e8f6ff', oval(16, 6.5, 11, 5)],
  ['#9fd8ff', oval(16, 7.5, 8.5, 3)],
  ['#a8703c', 'M10 11h12v2H10zM10 16.5h12v2H10zM10 22h12v2H10z'],
  ['#d39a58', 'M9 6h2.5v23H9zM20.5 6H23v23h-2.5z'],
);

export const BAT = spriteOf(
  [
    '#7b5bab',
    'M16 14Q10 5 1.5 9q2.5 3 1.5 8 3-2 4.5 2 3-2.5 5 1.5h7q2-4 5-1.5 1.5-4 4.5-2-1-5 1.5-8Q22 5 16 14z',
  ],
  ['#a585d6', 'M13 14Q9 8 3.5 9.5 9 10 12 17zM19 14q4-6 9.5-4.5Q23 10 20 17z'],
  ['#503a78', `${oval(16, 17.5, 4.6, 6)}M12 15l-.3-7 4.3 4.5L20.3 8l-.3 7z`],
  ['#ffe26a', oval(14.2, 15.3, 1.1) + oval(17.8, 15.3, 1.1)],
  ['#fff', 'M14.3 18.3h1.3l-.6 2zM16.4 18.3h1.3l-.7 2z'],
);

export const GUARD = spriteOf(
  ['#efe0c0', 'M8 11Q2 9 3.5 2.5 6 7 11 7zM24 11q6-2 4.5-8.5Q26 7 21 7z'],
  ['#873029', 'M8 25h6v5H7zM18 25h6l1 5h-7zM6 15q-4.5 3-4 10h4.5zM26 15q4.5 3 4 10h-4.5z'],
  ['#bd4a38', 'M16 5q10.5 0 10.5 13Q26.5 27 16 27T5.5 18Q5.5 5 16 5z'],
  ['#d96a4c', 'M16 6.5q6 0 8 4.5-8-3-16 0 2-4.5 8-4.5z'],
  ['#ffe26a', 'M9.5 11.5l5 2q-1 2.5-3 2t-2-4zM22.5 11.5l-5 2q1 2.5 3 2t2-4z'],
  [DARK, `M9.5 18.5q6.5 1.5 13 0 0 6-6.5 6t-6.5-6z${oval(12.3, 14, 0.8)}${oval(19.7, 14, 0.8)}`],
  ['#fff', 'M11 22.5l.8-5.5 2 7zM21 22.5l-.8-5.5-2 7z'],
);

export const PIT = spriteOf(
  ['#8d7a78', 'M2 17l3-6 7-3.5h9l6.5 4L30 17l-3 6-7 3.5h-9L4.5 23z'],
  ['#4a3f55', 'M4.5 17L7 12.5 12.5 10h8l5.3 3 1.7 4-2.5 4.5-5.5 2.5h-8l-5.2-2.5z'],
  ['#262038', 'M5 18l4-3 4.5-2h6.5l4.5 2.5L27 18l-2 3.5-5.5 2.5h-8l-5.2-2.5z'],
  ['#040308', 'M6 20.5l4.5-3L14 16h5.5l3.5 2 3 2-1 1.5-5.5 2.5h-8l-5.2-2.5z'],
);

export const BONES = spriteOf(
  ['#cdbfa8', 'M4 24l1-2.5 23 5-1 2.5zM28 24l-1-2.5-23 5 1 2.5z'],
  ['#f1e6d2', 'M16 6q8 0 8 8 0 4-3.5 5.5V24h-9v-4.5Q8 18 8 14q0-8 8-8z'],
  [
    DARK,
    `${oval(12.6, 14.5, 2.1, 2.4)}${oval(19.4, 14.5, 2.1, 2.4)}M16 17l1.2 2.3h-2.4zM14 21h.8v3H14zM17.2 21h.8v3h-.8z`,
  ],
);
