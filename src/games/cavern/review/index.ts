import type { Judge, Reviewer } from '../../../core/review.ts';
import { plural } from '../../../core/text.ts';
import { type Cavern, pathOf } from '../schemas.ts';
import { nameWay } from '../world/exits.ts';
import { FindMemory } from '../world/find-memory.ts';
import { type Memory, remember } from '../world/memory.ts';
import { MAX_MULTIPLIER } from '../world/scoring.ts';
import { FindJudge } from './find-judge.ts';
import { KINDS } from './kinds.ts';
import { ScramJudge } from './scram-judge.ts';

const TILES_NAMED = 4;

function startJudge(): Judge<Cavern> {
  let memory: Memory | undefined;
  let find: FindJudge | undefined;
  let scram: ScramJudge | undefined;
  return ({ view, lastAction, events }, action) => {
    memory = remember(memory, view, lastAction, events);
    if (memory instanceof FindMemory) {
      find ??= new FindJudge(memory);
      return find.judge(pathOf(action)[0]!);
    }
    scram ??= new ScramJudge(memory, find?.multiplier ?? MAX_MULTIPLIER);
    return scram.judge(action);
  };
}

function describe(action: Cavern['action'], view: Cavern['view']): string {
  const path = pathOf(action);
  if (path.length === 0) return 'leave';
  if (path.length > 1) {
    const more = path.length > TILES_NAMED ? ` and on, ${plural(path.length, 'step')} in all` : '';
    return `walk over tiles ${path.slice(0, TILES_NAMED).join(', ')}${more}`;
  }
  const place = view.phase === 'find' && view.neighbors.find(({ id }) => id === path[0]);
  return place ? `go ${nameWay(view.at, place)}, to tile ${place.id}` : `go to tile ${path[0]}`;
}

export const review: Reviewer<Cavern> = {
  unit: 'point',
  // As shares of the gold at stake.
  thresholds: [0.004, 0.02, 0.1],
  kinds: KINDS,
  // Nothing is left to chance but how rich the cavern is.
  tellsLuck: false,
  start: startJudge,
  describe,
};
