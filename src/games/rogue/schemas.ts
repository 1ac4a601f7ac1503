import { z } from 'zod';
import type { Schemas } from '../../core/game.ts';
import { directionSchema } from '../../core/grid.ts';
import { formatNumber, type SourceLine } from '../../core/text.ts';
import type { Content } from './content/rule-set.ts';

export const MAX_SIDE = 200;

const side = z.int().min(1).max(MAX_SIDE);
const count = z.int().min(0).max(1000);

const kataOptions = z.object({
  width: side.default(28).describe('kata: columns of the board'),
  height: side.default(14).describe('kata: rows of the board'),
  walls: z.enum(['random', 'fixed', 'none']).default('random').describe('kata: how walls are laid out'),
  monsters: count.default(3).describe('kata: monsters at the start'),
  items: count.default(3).describe('kata: items at the start'),
  roam: z.boolean().default(true).describe('kata: whether monsters move'),
  spawn: z.boolean().default(true).describe('kata: whether more monsters and items appear'),
  inventory: z.boolean().default(true).describe('kata: whether potions are kept, or drunk on the spot'),
});
const KATA_DEFAULTS = kataOptions.parse({});

const optionsOf = ({ adventure, kata }: Content) =>
  z
    .strictObject({
      rules: z
        .enum(['adventure', 'kata'])
        .default('adventure')
        .describe(`${adventure.levels.extent}, or the dojo exercise`),
      ...kataOptions.shape,
      maxTurns: z
        .int()
        .min(1)
        .nullable()
        .optional()
        .describe(
          `turns allowed: ${formatNumber(adventure.maxTurns)}, or ${formatNumber(kata.maxTurns)} in the kata`,
        ),
    })
    .superRefine((given, context) => {
      if (given.rules === 'kata') return;
      for (const key of kataOptions.keyof().options) {
        if (given[key] === KATA_DEFAULTS[key]) continue;
        context.addIssue({ code: 'custom', path: [key], message: 'it applies only with rules=kata' });
      }
    });

const point = z.object({ row: z.int(), col: z.int() });
const glyph = z.string().length(1);
const statusesOf = (names: StatusName[]) =>
  z.array(z.object({ name: z.enum(names), turns: z.int().nullable() }));

const monsterOf = (statusNames: StatusName[]) =>
  z.object({
    id: z.int().describe('counts up from 1 as monsters are first seen'),
    glyph,
    ...point.shape,
    hp: z.int(),
    maxHp: z.int(),
    damage: z.int().describe('of its plain blow'),
    state: z.enum(['asleep', 'wandering', 'hunting']),
    statuses: statusesOf(statusNames),
    weapon: glyph.nullable(),
    potions: z.int(),
    cooldown: z.int().describe('turns that it must spend in one place before its next special attack'),
    aim: z.array(point).describe('the cells that it will hit after your next action'),
  });

const legendOf = (kinds: ReadonlyMap<string, { readonly name: string }>): string =>
  [...kinds].flatMap(([glyph, { name }]) => (glyph.trim() ? `${glyph} ${name}` : [])).join(', ');

const viewOf = (statusNames: StatusName[], { monsters, items, terrain }: Content['adventure']) =>
  z.object({
    turn: z.int(),
    depth: z.int(),
    score: z.int(),
    board: z.array(z.string()).describe('terrain with items, monsters and the hero on it; a space is unseen'),
    terrain: z.array(z.string()).describe(`the same with nothing on it: ${legendOf(terrain)}`),
    visible: z.array(z.int()).nullable().describe('cells in sight, as row * width + col; null for all'),
    hero: z.object({
      ...point.shape,
      hp: z.int(),
      maxHp: z.int(),
      damage: z.int(),
      level: z.int(),
      xp: z.int(),
      nextLevelXp: z.int().nullable(),
      statuses: statusesOf(statusNames),
    }),
    weapon: glyph.nullable(),
    inventory: z.record(z.string(), z.int()).describe('counts of all that is carried, weapons included'),
    sharpened: z.record(z.string(), z.int()).describe('damage that whetstones have added, by weapon'),
    monsters: z.array(monsterOf(statusNames)).describe(`those in sight: ${legendOf(monsters)}`),
    items: z
      .array(z.object({ glyph, ...point.shape }))
      .describe(`those in sight or remembered: ${legendOf(items)}`),
  });

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), dir: directionSchema }),
  z.object({
    type: z.literal('use'),
    item: z.string().describe('its letter, as in the inventory'),
    target: point.optional().describe('where to throw it; by default at the nearest monster'),
  }),
  z.object({ type: z.literal('wait') }),
  z.object({ type: z.literal('descend') }),
]);

/** The hero has id 0 and glyph `@`. */
const actor = z.object({ id: z.int(), glyph, ...point.shape });

const eventOf = (statusNames: StatusName[], how: z.ZodType<How>) =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('appear'), who: actor, hp: z.int() }),
    z.object({ type: z.literal('move'), who: actor, from: point, forced: z.boolean() }),
    z.object({ type: z.literal('hit'), who: actor, by: actor.nullable(), how, damage: z.int(), hp: z.int() }),
    z.object({ type: z.literal('die'), who: actor, how, xp: z.int() }),
    z.object({ type: z.literal('heal'), who: actor, amount: z.int() }),
    z.object({ type: z.literal('status'), who: actor, status: z.enum(statusNames), active: z.boolean() }),
    z.object({ type: z.enum(['pickup', 'use', 'wield', 'drop']), who: actor, item: glyph }),
    z.object({ type: z.enum(['notice', 'aim', 'split', 'summon', 'blocked', 'guarded']), who: actor }),
    z.object({ type: z.literal('area'), how, from: point.nullable(), cells: z.array(point) }),
    z.object({ type: z.literal('level-up'), level: z.int() }),
    z.object({ type: z.literal('arrive'), depth: z.int(), fell: z.boolean() }),
  ]);

export function createSchemas(content: Content): Schemas<Rogue> {
  const ruleSets = [content.adventure, content.kata];
  const statusNames = [...new Set(ruleSets.flatMap(({ statuses }) => [...statuses.keys()]))];
  const hows = [...new Set(ruleSets.flatMap(({ harms }) => [...harms.keys()]))];
  return {
    options: optionsOf(content),
    view: viewOf(statusNames, content.adventure),
    action,
    event: eventOf(statusNames, z.enum(hows)),
  };
}

/** The names of every rules version. Each version's schemas list only those of its own content. */
export type StatusName = 'poisoned' | 'frozen' | 'thawing' | 'stunned' | 'phasing';
export type How =
  | 'blow'
  | 'sneak'
  | 'arrow'
  | 'knife'
  | 'fire'
  | 'venom'
  | 'poison'
  | 'gust'
  | 'slam'
  | 'fall'
  | 'strike'
  | 'smash'
  | 'charge'
  | 'burst'
  | 'breath';

export type Options = z.infer<ReturnType<typeof optionsOf>>;
export type View = z.infer<ReturnType<typeof viewOf>>;
export type MonsterView = z.infer<ReturnType<typeof monsterOf>>;
export type Action = z.infer<typeof action>;
export type RogueEvent = z.infer<ReturnType<typeof eventOf>>;
export type Actor = z.infer<typeof actor>;
export type Status = MonsterView['statuses'][number];

/** A view with nothing left out. A monster that the hero has never seen has a negative id. */
export interface Truth extends View {
  readonly rules: Options['rules'];
  /** The terrain as the hero knows it. */
  readonly known: readonly string[];
}

export interface BoardFile {
  readonly name: string;
  readonly lines: readonly SourceLine[];
}

export interface Rogue {
  options: Options;
  view: View;
  action: Action;
  event: RogueEvent;
  map: BoardFile;
  truth: Truth;
}
