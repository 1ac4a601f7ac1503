import { type Brush, centerOf, INK, type Spot } from '../art/brush.ts';
import { BAT, CHEST, EXPLORER, GOLD, GUARD, ORB, RIVAL } from '../art/cast.ts';
import { paintChambers } from '../art/chambers.ts';
import type { Scene } from '../art/easel.ts';
import { paintFog } from '../art/fog.ts';
import { lamplight, paintGlow, paintLight } from '../art/light.ts';
import { DRAGON, GHOST } from '../art/monsters.ts';
import { LIMESTONE, MASONRY, SANDSTONE } from '../art/rocks.ts';
import { paintSprite, type Sprite } from '../art/sprite.tsx';
import { paintTerrain, type Rock } from '../art/terrain.ts';
import { AXE, FUNGUS, HEALING_POTION } from '../art/things.ts';
import { paintProbe, paintTown, paintTunnel } from '../art/town.ts';
import { paintCaver } from '../art/walker.ts';

const PROPS: Readonly<Record<string, Sprite>> = {
  O: ORB,
  $: GOLD[2],
  C: CHEST,
  D: DRAGON,
  G: GHOST,
  a: AXE,
  h: HEALING_POTION,
  f: FUNGUS,
};

function poster(paint: (brush: Brush) => void): Scene {
  return {
    bounds: { left: 0.8, top: 0.5, right: 6.2, bottom: 4.5 },
    zoom: { least: 0, close: 0, most: Infinity },
    paint,
  };
}

function paintLamp(brush: Brush, lamp: Spot): void {
  paintLight(brush, (spot) => 0.36 + 0.7 * lamplight(lamp, spot, 4.4));
}

function standing(at: Spot, isFlipped = false) {
  return { at, isFlipped, lift: 0 };
}

/** `#` is rock, `?` fog, `@` the explorer and `H` the rival. */
function tiled(rock: Rock, rows: readonly string[]): Scene {
  const cells = rows.flatMap((text, row) =>
    [...text].map((glyph, col) => ({ glyph, spot: centerOf({ row, col }) })),
  );
  const hero = cells.find(({ glyph }) => glyph === '@')!.spot;
  const isFogged = rows.join('').includes('?');
  const glyphAt = (row: number, col: number): string => rows[row]?.[col] ?? (isFogged ? '?' : '#');
  return poster((brush) => {
    paintTerrain(brush, rock, (row, col) => glyphAt(row, col) === '#');
    paintLamp(brush, hero);
    paintFog(brush, (row, col) => glyphAt(row, col) === '?');
    for (const { glyph, spot } of cells) {
      if ('OC'.includes(glyph)) paintGlow(brush, spot, 1.8, glyph === 'O' ? '#9a62ff' : INK.gold, 0.5);
      if (PROPS[glyph])
        paintSprite(brush, PROPS[glyph], spot, {
          size: glyph === 'D' ? 1.6 : 0.95,
          isFlipped: spot.x > hero.x,
        });
      if (glyph === 'H') paintCaver(brush, RIVAL, standing(spot, true), 1.15, INK.rival);
    }
    paintCaver(brush, EXPLORER, standing(hero), 1.15);
  });
}

const hunt = poster((brush) => {
  const [home, lair, roost] = [
    { x: 2.2, y: 3.1 },
    { x: 4.9, y: 3.2 },
    { x: 3.6, y: 1.3 },
  ];
  const beyond = [
    { x: -2, y: 1.5 },
    { x: 9, y: 1 },
    { x: 3.4, y: -1 },
  ];
  const chambers = [home, lair, roost].map((spot, number) => ({
    ...spot,
    number,
    radius: number === 2 ? 0.62 : 0.9,
  }));
  paintChambers(brush, chambers, [
    [home, lair],
    [home, roost],
    ...chambers.map((room, index) => [room, beyond[index]!] as const),
  ]);
  paintLamp(brush, home);
  paintSprite(brush, BAT, roost, { lift: 0.1 });
  paintGlow(brush, lair, 1.6, '#d9482f', 0.35);
  paintSprite(brush, GUARD, lair, { size: 1.4, lift: 0 });
  paintCaver(brush, EXPLORER, standing(home), 1.25);
});

const dig = poster((brush) => {
  const way = [
    [2, 6],
    [2, 4],
    [3, 4],
    [3, 3],
    [3, 2],
    [4, 2],
    [5, 2],
    [5, 1],
    [5, -1],
  ].map(([x, y]) => ({ x: x!, y: y! }));
  brush.context.translate(-2, -1);
  paintTown({ ...brush, view: { ...brush.view, left: 0, top: 0, right: 12, bottom: 8 } }, 12, 8);
  brush.context.translate(2, 1);
  paintLight(brush, (spot) => 0.55 + 0.5 * lamplight({ x: 3.5, y: 2.5 }, spot, 4));
  paintTunnel(brush, [way]);
  for (const index of [1, 3, 5, 7]) paintProbe(brush, way[index]!, true);
  for (const spot of [
    { x: 2, y: 2 },
    { x: 3, y: 1 },
    { x: 5, y: 3 },
    { x: 4, y: 4 },
  ])
    paintProbe(brush, spot, false);
});

const POSTERS: Readonly<Record<string, Scene>> = {
  cavern: tiled(SANDSTONE, ['###.###', '.$#..O#', '#..@#.#', '##.#.$.', '##...##']),
  dig,
  hunt,
  race: tiled(LIMESTONE, ['???????', '??#C???', '?.@.#H?', '?.##?.?', '?.???.?']),
  rogue: tiled(MASONRY, ['#######', '#fh...#', '..@.D..', '#.a..f#', '###.###']),
};

const ANY_CAVE = tiled(SANDSTONE, ['#######', '##...##', '...@...', '##...##', '#######']);

export function posterOf(game: string): Scene {
  return POSTERS[game] ?? ANY_CAVE;
}
