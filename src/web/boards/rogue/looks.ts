import { BAT } from '../../art/cast.ts';
import * as monsters from '../../art/monsters.ts';
import { oval, type Sprite, spriteOf } from '../../art/sprite.tsx';
import * as things from '../../art/things.ts';

const LOOKS: Readonly<Record<string, Sprite>> = {
  A: monsters.ARCHER,
  B: BAT,
  C: monsters.BOAR,
  D: monsters.DRAGON,
  G: monsters.GHOST,
  H: monsters.HOUND,
  J: monsters.JELLY,
  K: monsters.KOBOLD,
  N: monsters.NECROMANCER,
  O: monsters.OGRE,
  P: monsters.PUFFBALL,
  R: monsters.RAT,
  S: monsters.SNAKE,
  T: monsters.TROLL,
  Z: monsters.SKELETON,
  a: things.AXE,
  d: things.DAGGER,
  e: things.ETHER_POTION,
  f: things.FIRE_FLASK,
  g: things.HORN,
  h: things.HEALING_POTION,
  i: things.FROST_BLADE,
  k: things.KNIFE,
  m: things.MAUL,
  p: things.POISON_POOL,
  s: things.SPEAR,
  v: things.VENOM_FLASK,
  w: things.WHETSTONE,
  '*': things.HEARTSTONE,
};

export const FIXTURES: Readonly<Record<string, Sprite>> = {
  '>': things.STAIRS,
  '+': things.DOOR,
  "'": things.OPEN_DOOR,
  '"': things.FUNGUS,
  ',': things.MULCH,
};

const UNKNOWN = spriteOf(['#cfa6ff', oval(16, 18, 9)]);

/** The drawing of a monster or an item. */
export function lookOf(glyph: string): Sprite {
  return LOOKS[glyph] ?? UNKNOWN;
}
