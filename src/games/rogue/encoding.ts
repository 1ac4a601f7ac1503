import type { TurnMessage } from '../../core/bot.ts';
import { DIRECTION_NAMES, type Point } from '../../core/grid.ts';
import {
  blankObservation,
  type Encoder,
  type Encoding,
  FULL,
  type Shapes,
  shareOf,
} from '../../core/simulation.ts';
import type { ItemKind } from './content/kinds.ts';
import type { Content, RuleSet } from './content/rule-set.ts';
import { LEVEL } from './generate/index.ts';
import type { Action, MonsterView, Options, Rogue, View } from './schemas.ts';
import { rulesFor } from './world/choose-rules.ts';
import { STAIRS, UNSEEN } from './world/glyphs.ts';
import { nearestFirst } from './world/sightings.ts';
import { PLAIN_ACTIONS } from './world/turn.ts';

/** Of the whole level. */
const MAP = { ground: 0, rock: 1, stairs: 2, item: 3, hero: 4, count: 5 };
/** Of the square around the hero. */
const NEAR = {
  ground: 0,
  rock: 1,
  opaque: 2,
  stairs: 3,
  inSight: 4,
  item: 5,
  harmful: 6,
  monster: 7,
  aimedAt: 8,
  count: 9,
};
const PLANE_OF_FOOTING = { ground: NEAR.ground, rock: NEAR.rock, air: NEAR.harmful };
const RADIUS = 8;
const SIDE = 2 * RADIUS + 1;
const MONSTERS = 6;
const ITEMS = 4;
/** What counts as 1. */
const MOST = { hp: 128, damage: 32, level: 12, carried: 8, statusTurns: 10, cooldown: 8, distance: 32 };
const STATES = ['asleep', 'wandering', 'hunting'];
/** The lengths of what `observe` lists of the hero and of a monster, before the parts that go by the content. */
const FACTS = { hero: 8, monster: 12, item: 5 };

type Part = 'hero' | 'pack' | 'monsters' | 'items' | 'near' | 'map';

const carriable = ({ items }: RuleSet): ItemKind[] => [...items.values()].filter(({ onTouch }) => !onTouch);

function partsOf(rules: RuleSet, options: Options): Shapes<Part> {
  const { height, width } = options.rules === 'kata' ? options : LEVEL;
  return {
    hero: [FACTS.hero + rules.statuses.size],
    pack: [carriable(rules).length, 3],
    monsters: [MONSTERS, FACTS.monster + rules.statuses.size + rules.monsters.size],
    items: [ITEMS, FACTS.item + rules.items.size],
    near: [NEAR.count, SIDE, SIDE],
    map: [MAP.count, height, width],
  };
}

const flag = (isSo: unknown): number => (isSo ? FULL : 0);
const oneHot = (names: Iterable<string>, name: string): number[] =>
  Array.from(names, (other) => flag(other === name));

class RogueEncoder implements Encoder<Rogue> {
  readonly observation: Uint8Array;
  readonly mask: Uint8Array;
  scoreSoFar = 0;
  private readonly shapes: Shapes<Part>;
  private readonly parts: Record<Part, Uint8Array>;
  private readonly pack: readonly ItemKind[];
  private before: View | undefined;

  constructor(
    private readonly rules: RuleSet,
    private readonly options: Options,
  ) {
    this.shapes = partsOf(rules, options);
    [this.observation, this.parts] = blankObservation(this.shapes);
    this.pack = carriable(rules);
    this.mask = new Uint8Array(PLAIN_ACTIONS.length + this.pack.length);
  }

  observe({ view }: TurnMessage<Rogue>): void {
    const { hero, inventory, monsters, weapon } = view;
    this.scoreSoFar = view.score;
    this.listFacts(view);
    this.drawNear(view);
    this.drawMap(view);
    this.before = view;
    this.mask.fill(1);
    this.mask[PLAIN_ACTIONS.length - 1] = Number(view.terrain[hero.row]![hero.col] === STAIRS);
    this.pack.forEach(({ glyph, use }, index) => {
      const isUsable = use
        ? use.verb !== 'throw' || monsters.length > 0
        : this.rules.choosesWeapon && glyph !== weapon;
      this.mask[PLAIN_ACTIONS.length + index] = Number(isUsable && glyph in inventory);
    });
  }

  choose(choice: number): Action {
    return PLAIN_ACTIONS[choice] ?? { type: 'use', item: this.pack[choice - PLAIN_ACTIONS.length]!.glyph };
  }

  private listFacts(view: View): void {
    const { rules, parts } = this;
    const { hero } = view;
    const { maxTurns } = this.options;
    const statusesOf = ({ statuses }: Pick<MonsterView, 'statuses'>): number[] =>
      Array.from(rules.statuses.keys(), (name) => {
        const status = statuses.find((other) => other.name === name);
        return status ? shareOf(status.turns ?? Infinity, MOST.statusTurns) : 0;
      });
    const placeOf = ({ row, col }: Point): number[] => [
      FULL,
      ...[hero.row - row, col - hero.col, row - hero.row, hero.col - col].map((cells) =>
        shareOf(cells, MOST.distance),
      ),
    ];
    const listNearest = <Thing extends Point>(
      part: Part,
      things: readonly Thing[],
      factsOf: (thing: Thing) => number[],
    ): void => {
      const [count, size] = this.shapes[part] as [number, number];
      const nearest = nearestFirst(view, things).slice(0, count);
      parts[part].fill(0);
      for (const [index, thing] of nearest.entries())
        parts[part].set([...placeOf(thing), ...factsOf(thing)], index * size);
    };
    parts.hero.set([
      shareOf(hero.hp, hero.maxHp),
      shareOf(hero.hp, MOST.hp),
      shareOf(hero.maxHp, MOST.hp),
      shareOf(hero.damage, MOST.damage),
      shareOf(hero.level, MOST.level),
      shareOf(hero.xp, hero.nextLevelXp ?? 0),
      shareOf(view.depth, rules.levels.type === 'dungeon' ? rules.levels.depths.length : 1),
      maxTurns ? shareOf(maxTurns - view.turn, maxTurns) : FULL,
      ...statusesOf(hero),
    ]);
    this.pack.forEach(({ glyph }, index) => {
      parts.pack[3 * index] = shareOf(view.inventory[glyph] ?? 0, MOST.carried);
      parts.pack[3 * index + 1] = flag(glyph === view.weapon);
      parts.pack[3 * index + 2] = shareOf(view.sharpened[glyph] ?? 0, MOST.damage);
    });
    listNearest('monsters', view.monsters, (monster) => [
      shareOf(monster.hp, MOST.hp),
      shareOf(monster.damage, MOST.damage),
      shareOf(monster.cooldown, MOST.cooldown),
      flag(monster.aim.length),
      ...oneHot(STATES, monster.state),
      ...statusesOf(monster),
      ...oneHot(rules.monsters.keys(), monster.glyph),
    ]);
    listNearest('items', view.items, ({ glyph }) => oneHot(rules.items.keys(), glyph));
  }

  private drawNear({ hero, terrain, visible, items, monsters }: View): void {
    const { rules } = this;
    const { near } = this.parts;
    const width = terrain[0]!.length;
    const mark = (plane: number, row: number, col: number, value = FULL): void => {
      const [down, across] = [row - hero.row + RADIUS, col - hero.col + RADIUS];
      if (down >= 0 && down < SIDE && across >= 0 && across < SIDE)
        near[(plane * SIDE + down) * SIDE + across] = value;
    };
    near.fill(0);
    for (let row = hero.row - RADIUS; row <= hero.row + RADIUS; row++) {
      for (let col = hero.col - RADIUS; col <= hero.col + RADIUS; col++) {
        const glyph = terrain[row]?.[col];
        if (glyph === UNSEEN) continue;
        const ground = glyph === undefined ? undefined : rules.terrain.get(glyph);
        mark(PLANE_OF_FOOTING[ground?.footing ?? 'rock'], row, col);
        if (ground?.opaque) mark(NEAR.opaque, row, col);
        if (glyph === STAIRS) mark(NEAR.stairs, row, col);
        if (ground && !visible) mark(NEAR.inSight, row, col);
      }
    }
    for (const cell of visible ?? []) mark(NEAR.inSight, Math.floor(cell / width), cell % width);
    for (const { glyph, row, col } of items)
      mark(rules.items.get(glyph)!.harmful ? NEAR.harmful : NEAR.item, row, col);
    for (const { row, col, aim } of monsters) {
      mark(NEAR.monster, row, col);
      for (const cell of aim) mark(NEAR.aimedAt, cell.row, cell.col);
    }
  }

  private drawMap({ hero, terrain, items }: View): void {
    const { map } = this.parts;
    const [, height, width] = this.shapes.map as [number, number, number];
    const mark = (plane: number, row: number, col: number, isSo = true): void => {
      if (row < height && col < width) map[(plane * height + row) * width + col] = flag(isSo);
    };
    for (let row = 0; row < height; row++) {
      if (terrain[row] === this.before?.terrain[row]) continue;
      for (let col = 0; col < width; col++) {
        const glyph = terrain[row]?.[col] ?? UNSEEN;
        const isGround = this.rules.terrain.get(glyph)!.footing === 'ground';
        mark(MAP.ground, row, col, isGround);
        mark(MAP.rock, row, col, !isGround && glyph !== UNSEEN);
        mark(MAP.stairs, row, col, glyph === STAIRS);
      }
    }
    map.fill(0, MAP.item * height * width);
    for (const { row, col } of items) mark(MAP.item, row, col);
    mark(MAP.hero, hero.row, hero.col);
  }
}

export function createEncoding(content: Content): Encoding<Rogue> {
  return {
    cutOffs: ['out-of-turns'],
    parts: (options) => partsOf(rulesFor(content, options), options),
    choices: (options) => [
      ...PLAIN_ACTIONS.map((action) => (action.type === 'move' ? DIRECTION_NAMES[action.dir] : action.type)),
      ...carriable(rulesFor(content, options)).map(({ name }) => `use ${name}`),
    ],
    start: ({ options }) => new RogueEncoder(rulesFor(content, options), options),
  };
}
