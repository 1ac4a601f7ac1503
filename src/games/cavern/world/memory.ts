import { type Cavern, pathOf } from '../schemas.ts';
import { FindMemory } from './find-memory.ts';
import { ScramMemory } from './scram-memory.ts';

export type Memory = FindMemory | ScramMemory;

/** What a player knows after one more turn. `memory` is undefined before the first, and may be changed. */
export function remember(
  memory: Memory | undefined,
  view: Cavern['view'],
  action: Cavern['action'] | null,
  events: readonly Cavern['event'][],
): Memory {
  if (view.phase === 'find') {
    if (!(memory instanceof FindMemory)) return new FindMemory(view);
    memory.see(view);
    return memory;
  }
  if (!(memory instanceof ScramMemory)) return new ScramMemory(events[0]!, view);
  memory.see(view, pathOf(action));
  return memory;
}
