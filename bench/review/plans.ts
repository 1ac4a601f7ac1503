// The bad moves that are planted in each game.
import { DIRECTIONS, samePoint, stepFrom } from '../../src/core/grid.ts';
import { cavern } from '../../src/games/cavern/game.ts';
import { pathOf } from '../../src/games/cavern/schemas.ts';
import { dig } from '../../src/games/dig/game.ts';
import { allVertices } from '../../src/games/dig/world/edges.ts';
import { Knowledge } from '../../src/games/hunt/bots/knowledge.ts';
import { hunt } from '../../src/games/hunt/game.ts';
import { race } from '../../src/games/race/game.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import type { Plan, Planter } from './planted.ts';

const walkInto =
  (chancesOf: (knowledge: Knowledge) => readonly number[]): Planter =>
  (options) => {
    const knowledge = new Knowledge(options);
    return (turn, advised) => {
      knowledge.observe(turn);
      const chances = chancesOf(knowledge);
      const room = turn.view.exits.find((exit) => chances[knowledge.graph.indexOf.get(exit)!]! >= 1 / 3);
      return room === undefined || (advised.type === 'move' && advised.room === room)
        ? undefined
        : [{ type: 'move', room }];
    };
  };

export const HUNT: Plan = {
  game: hunt,
  planters: {
    'into a room with one chance in three of a pit, or more': walkInto((known) => known.pits()),
    'the same for the guard': walkInto((known) => known.guard),
    'the same for bats': walkInto((known) => known.bats()),
  },
};

/** Later, most races are as good as won or lost, and no move is clearly bad. */
const RACE_TURNS = 4;

const intoAWall =
  (type: string): Planter =>
  () => {
    let turns = 0;
    return ({ view: { board, you } }) => {
      const dir = DIRECTIONS.find(
        (way) => (board[stepFrom(you, way).row]?.[stepFrom(you, way).col] ?? '#') === '#',
      );
      return ++turns <= RACE_TURNS && dir && (type === 'move' || you.specials > 0)
        ? [{ type, dir }]
        : undefined;
    };
  };

export const RACE: Plan = {
  game: race,
  seat: (seed) => (seed >> 1) % 2,
  planters: {
    'a step into a known wall or the edge': intoAWall('move'),
    'a rush into one': intoAWall('rush'),
  },
};

export const CAVERN: Plan = {
  game: cavern,
  planters: {
    'find: a step back, with unexplored ground ahead': () => {
      const trail: number[] = [];
      return ({ view }, advised) => {
        if (view.phase !== 'find') return undefined;
        trail.push(view.at.id);
        return trail.length > 1 && !trail.includes(advised.to)
          ? [{ type: 'move', to: trail.at(-2) }]
          : undefined;
      };
    },
    'scram: a step back over an edge of 8 or more': () => (turn, advised, random) => {
      const path = pathOf(advised);
      const tiles = turn.events[0]?.tiles ?? [];
      const weightOf = (from, to) =>
        tiles.find(({ id }) => id === from)?.edges.find((edge) => edge.to === to).weight;
      const steps = [...path.keys()].filter(
        (step) =>
          step > 0 &&
          weightOf(path[step], path[step - 1]) >= 8 &&
          !path.slice(step + 1).includes(path[step - 1]!),
      );
      if (steps.length === 0) return undefined;
      const step = random.pick(steps);
      return [
        { type: 'walk', path: path.slice(0, step + 1) },
        { type: 'move', to: path[step - 1] },
      ];
    },
  },
};

export const DIG: Plan = {
  game: dig,
  seat: () => 1,
  planters: {
    'six more probes, anywhere':
      ({ n }) =>
      ({ view }, advised, random) => {
        if (advised.type !== 'probe') return undefined;
        const known = new Set([...view.probed, ...advised.vertices].map(String));
        const more = random
          .shuffle(allVertices(n).filter((vertex) => !known.has(String(vertex))))
          .slice(0, 6);
        return [{ type: 'probe', vertices: [...advised.vertices, ...more] }];
      },
    'no probes in a round that needs three': () => (_turn, advised) =>
      advised.vertices?.length >= 3 ? [{ type: 'probe', vertices: [] }] : undefined,
    'a guess that lacks an edge': () => (_turn, advised) =>
      advised.type === 'guess' ? [{ type: 'guess', edges: advised.edges.slice(1) }] : undefined,
  },
};

const drinkUnhurt: Planter =
  () =>
  ({ view }) =>
    view.inventory.h && view.hero.hp === view.hero.maxHp ? [{ type: 'use', item: 'h' }] : undefined;

const treadOnPoison: Planter =
  () =>
  ({ view: { hero, items, monsters } }, advised) => {
    const isAt = (things, way) => things.some((thing) => samePoint(thing, stepFrom(hero, way)));
    const dir = DIRECTIONS.find(
      (way) =>
        isAt(
          items.filter(({ glyph }) => glyph === 'p'),
          way,
        ) && monsters.length === 0,
    );
    return dir && advised.dir !== dir && hero.hp > 1 ? [{ type: 'move', dir }] : undefined;
  };

export const ROGUE: Plan = {
  game: rogue,
  planters: {
    'a healing potion at full HP': drinkUnhurt,
    'a step into poison': treadOnPoison,
    'a wait where an attack is announced':
      () =>
      ({ view }, advised) =>
        advised.type === 'move' &&
        view.monsters.some(({ aim }) => aim.some((cell) => samePoint(cell, view.hero)))
          ? [{ type: 'wait' }]
          : undefined,
  },
};
