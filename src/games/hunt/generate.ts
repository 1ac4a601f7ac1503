import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { plural } from '../../core/text.ts';
import { Cave } from './classes/cave.ts';
import type { Room } from './classes/room.ts';
import type { CaveMap, Hazard, Hunt } from './schemas.ts';
import { DODECAHEDRON, type Edge, graphOf } from './world/graph.ts';

/** What the games of a batch share: the options as players are told them, and what is fixed or dealt. */
export interface DealingRules {
  readonly options: Hunt['options'] & { edges: readonly Edge[] };
  readonly fixed: CaveMap;
  readonly dealt: readonly (readonly [Hazard, number])[];
  /** The rooms that a game can start in. */
  readonly starts: readonly number[];
}

export interface Deal {
  readonly cave: Cave;
  readonly start: Room;
}

const NO_MAP: CaveMap = {};
const dealings = new WeakMap<Hunt['options'], { map: CaveMap; dealing: DealingRules }>();

export function dealingRulesOf(options: Hunt['options'], map: CaveMap = NO_MAP): DealingRules {
  const known = dealings.get(options);
  if (known?.map === map) return known.dealing;
  const dealing = makeDealingRules(options, map);
  dealings.set(options, { map, dealing });
  return dealing;
}

function makeDealingRules(given: Hunt['options'], map: CaveMap): DealingRules {
  const edges = map.edges ?? given.edges ?? DODECAHEDRON;
  const pits = map.pits?.length ?? given.pits;
  const bats = map.bats?.length ?? given.bats;
  const kinds = [
    ['guard', 1, map.guard === undefined ? undefined : [map.guard]],
    ['pit', pits, map.pits],
    ['bats', bats, map.bats],
  ] as const;
  const dealt = kinds.flatMap(([hazard, count, rooms]) => (rooms ? [] : [[hazard, count] as const]));

  const { numbers, indexOf, exits } = graphOf(edges);
  const taken = new Set(kinds.flatMap(([, , rooms = []]) => rooms));
  const stray = [...taken, map.start].find((room) => room !== undefined && !indexOf.has(room));
  if (stray !== undefined) throw new InputError(`the map names room ${stray}, which the cave lacks`);

  const needed = Math.max(0, ...dealt.map(([, count]) => count));
  const starts = numbers.filter((number, index) => {
    if (numbers.length - 1 - exits[index]!.length < needed) return false;
    if (map.start !== undefined) return number === map.start;
    return !taken.has(number) && exits[index]!.every((next) => !taken.has(numbers[next]!));
  });
  if (starts.length === 0) {
    const hazards = `the guard, ${plural(pits, 'pit')} and ${plural(bats, 'bat colony', 'bat colonies')}`;
    throw new InputError(`a cave of ${plural(numbers.length, 'room')} has no safe start with ${hazards}`);
  }
  const options = { ...given, pits, bats, edges };
  return { options, fixed: map, dealt, starts };
}

/** A crowded cave may almost never have a safe room. After so many deals, the start is chosen first. */
const FAIR_DEALS = 50;

/** `dealer` places the hazards and `dice` stays with the cave, so a seed's printed map plays as the seed does. */
export function deal({ options, fixed, dealt, starts }: DealingRules, dealer: Random, dice: Random): Deal {
  for (let deals = 0; deals < FAIR_DEALS && fixed.start === undefined; deals++) {
    const cave = caveWith(options.edges, fixed, dice);
    for (const [hazard, count] of dealt) cave.addHazard(hazard, count, dealer);
    const start = cave.entrance(dealer);
    if (start) return { cave, start };
  }
  const cave = caveWith(options.edges, fixed, dice);
  const start = cave.room(dealer.pick(starts))!;
  const near = new Set([start, ...start.neighbors]);
  const far = Object.values(cave.rooms).filter((room) => !near.has(room));
  for (const [hazard, count] of dealt) {
    for (const room of dealer.shuffle(far).slice(0, count)) room.add(hazard);
  }
  return { cave, start };
}

export function caveWith(
  edges: readonly Edge[],
  { guard, pits = [], bats = [] }: CaveMap,
  dice: Random,
): Cave {
  const cave = new Cave(edges, dice);
  if (guard !== undefined) cave.room(guard)!.add('guard');
  for (const room of pits) cave.room(room)!.add('pit');
  for (const room of bats) cave.room(room)!.add('bats');
  return cave;
}
