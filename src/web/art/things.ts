import { oval, type Sprite, spriteOf } from './sprite.tsx';

const WOOD = '#a8703c';
const STEEL = '#cfd6e4';
const SHINE = '#fff';
const BRASS = '#e9b13c';

const BOTTLES = {
  round: ['M13.5 8h5v5q5.5 2 5.5 7.5Q24 27 16 27t-8-6.5q0-5.5 5.5-7.5z', 'M9.5 18h13q2 7.7-6.5 7.7T9.5 18z'],
  cone: ['M13.5 8h5v6l6 10.5Q25 27 22.5 27h-13Q7 27 7.5 24.5l6-10.5z', 'M12.7 18h6.6l4 7.7H8.7z'],
  tall: ['M13.5 8h5v3l2 2v11.5Q20.5 27 16 27t-4.5-2.5V13l2-2z', 'M12.8 15h6.4v9.3q0 1.4-3.2 1.4t-3.2-1.4z'],
  square: ['M13.5 8h5v5H23v14H9V13h4.5z', 'M10.3 17h11.4v8.7H10.3z'],
} as const;

/** Each drink has a bottle of its own shape, and a sign. */
function bottle(shape: keyof typeof BOTTLES, color: string, sign: string): Sprite {
  const [glass, drink] = BOTTLES[shape];
  return spriteOf([WOOD, 'M13 5h6v3.5h-6z'], ['#d5e3ea', glass], [color, drink], [SHINE, sign]);
}

export const HEALING_POTION = bottle('round', '#f0455c', 'M15 19h2v2h2v2h-2v2h-2v-2h-2v-2h2z');
export const FIRE_FLASK = bottle('cone', '#ff8a24', 'M16 19q4 5.5 0 5.7-4-.2 0-5.7z');
export const VENOM_FLASK = bottle('square', '#62b52e', 'M13 19.5l1-1 5 5-1 1zM19 19.5l-1-1-5 5 1 1z');
export const ETHER_POTION = bottle('tall', '#a56bff', oval(15.2, 22, 1.1) + oval(17, 18.5, 0.8));

export const KNIFE = spriteOf(
  ['#6b4a70', 'M7 23l4.5-4.5 2 2L9 25z'],
  [STEEL, 'M11 18l7-8.5L25 7l-2.5 7-8.5 7z'],
  [SHINE, 'M11 18l7-8.5L25 7 12.5 19.5z'],
);

function sword(blade: string, edge: string, hilt: string, length: number): Sprite {
  const tip = `${12 + length} ${20 - length}`;
  return spriteOf(
    [WOOD, 'M5.5 24.5l4.5-4.5 2 2-4.5 4.5z'],
    [blade, `M10.3 18.3l${length - 3} ${3 - length}L${tip}l-1.3 4.7L13.7 21.7z`],
    [edge, `M10.3 18.3l${length - 3} ${3 - length}L${tip} 12 20z`],
    [hilt, `M6.5 17l2-1.5 8 8-1.5 2z${oval(6, 26, 1.8)}`],
  );
}

export const DAGGER = sword(STEEL, SHINE, BRASS, 12);
export const FROST_BLADE = sword('#5fb8f0', '#d9f4ff', '#e8f6ff', 17);

export const SPEAR = spriteOf(
  [WOOD, 'M3 27.5 21 9.5l1.5 1.5-18 18z'],
  [STEEL, 'M19.5 12.5 21 6.5 29.5 2.5l-4 8.5z'],
  ['#f0455c', 'M17.5 11.5l3 3-1.5 3.5-3.5-4.5z'],
);

export const AXE = spriteOf(
  [WOOD, 'M6 26.5 21.5 5l2 1.5L8 28z'],
  ['#9aa5bd', 'M16 8.5l3.5-3.5q3 5 9.5 4.5.5 8-7.5 11Q22 13 16 8.5z'],
  [SHINE, 'M29 9.5q.5 8-7.5 11l.1-2q5.4-2.5 5.4-9z'],
);

export const MAUL = spriteOf(
  [WOOD, 'M5 25.5 18 12l2 2L7 27.5z'],
  ['#8790a8', 'M12 9l7-6 10.5 11-6.5 6.5z'],
  [STEEL, 'M12 9l7-6 2.5 2.6-7 6z'],
);

export const HORN = spriteOf(
  ['#efe0c0', 'M4 12q6 8 13 2l5-7q7 3 5.5 12Q10 31 3 14z'],
  [BRASS, 'M15 15.5l2-1.5 3.5 9.3-2.5.8z'],
  ['#5a4034', 'M22.5 8q5 2.5 4.3 9.5Q22 15 22.5 8z'],
);

export const WHETSTONE = spriteOf(
  ['#5f6a80', 'M5 18l15-7 7 4v4.5L12 27l-7-4.5z'],
  ['#a3aec4', 'M5 18l15-7 7 4-15 7.3z'],
  [SHINE, 'M21 4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z'],
);

export const POISON_POOL = spriteOf(
  ['#5f9422', 'M3 20q0-5 7-5 4-3 10-1.5 9 .5 9 6 0 5-8 5.5-5 2.5-10 .5Q3 25 3 20z'],
  ['#a4d43a', oval(16, 19.5, 9.5, 4)],
  ['#eaffb0', oval(12, 18, 2) + oval(20, 19.5, 1.4) + oval(18, 10, 1.6) + oval(13, 7, 1)],
);

export const HEARTSTONE = spriteOf(
  ['#d92a52', 'M16 9l5-4h4l4 5v4L16 28 3 14v-4l4-5h4z'],
  ['#ff6f86', 'M16 9v19L8.5 12 11 5zM16 9l5-4h4l-1.5 7z'],
  ['#ffd3da', 'M7 5h4l-2.5 7L3 10z'],
);

export const STAIRS = spriteOf(
  ['#0b0810', 'M3 3h26v26H3z'],
  ['#d8c7a8', 'M3 3h26v6H3z'],
  ['#a08e78', 'M5 10h22v5H5z'],
  ['#6a5a52', 'M7 16h18v4.5H7z'],
  ['#3a2f36', 'M9 21.5h14V25H9z'],
);

export const DOOR = spriteOf(
  ['#9a5a30', 'M3 30V12q0-10 13-10t13 10v18z'],
  ['#7c4426', 'M9 4h1v26H9zM15.5 2h1v28h-1zM22 4h1v26h-1z'],
  ['#40394a', 'M3 11h26v2.5H3zM3 23h26v2.5H3z'],
  [BRASS, oval(24.5, 18.3, 1.8)],
);

export const OPEN_DOOR = spriteOf(
  ['#9a5a30', 'M2 5l5-3v24l-5 4z'],
  ['#40394a', 'M2 12l5-3v2l-5 3zM2 23l5-3v2l-5 3z'],
);

export const FUNGUS = spriteOf(
  ['#cfe3d0', 'M10.5 11h3.5l1 17H9.5zM22 18h3l.5 11h-4zM4 23h2v6H4z'],
  ['#35a79c', 'M2.5 12.5Q3 2.5 12 2.5t9.5 10zM16.5 20q.5-7.5 7-7.5t7 7.5zM1.5 24q.5-4 3.5-4t3.5 4z'],
  [
    '#baffea',
    oval(8, 8, 1.5) + oval(14, 6, 1.2) + oval(17, 10, 1.1) + oval(22, 16, 1.2) + oval(26.5, 17.5, 0.9),
  ],
);

export const MULCH = spriteOf([
  '#35857c',
  oval(9, 20, 4, 1.6) + oval(22, 13, 3, 1.3) + oval(20, 25, 3.5, 1.4),
]);
