import type { Cavern } from '../schemas.ts';
import { FindMemory } from '../world/find-memory.ts';
import type { Memory } from '../world/memory.ts';

/** Why a person should think again, if this action would throw the game away. */
export function cautionAgainst(memory: Memory, action: Cavern['action']): string | undefined {
  if (memory instanceof FindMemory) return undefined;
  const { at, exit, stepsLeft } = memory.view;
  if (action.type === 'leave')
    return at === exit ? undefined : 'This is not the exit: giving up here scores 0.';
  const edge = memory.here.edges.find(({ to }) => action.type === 'move' && to === action.to);
  if (!edge || memory.isSafe(edge)) return undefined;
  if (edge.weight > stepsLeft) return 'That costs more time than you have: the ceiling would fall.';
  return memory.spare < 0 ? undefined : 'From there you could not reach the exit in time.';
}
