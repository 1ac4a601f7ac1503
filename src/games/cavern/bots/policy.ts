import type { Policy, TurnMessage } from '../../../core/bot.ts';
import type { Cavern } from '../schemas.ts';
import { FindMemory } from '../world/find-memory.ts';
import { type Memory, remember } from '../world/memory.ts';
import type { ScramMemory } from '../world/scram-memory.ts';

export interface Finder {
  /** Called on every turn, whoever answers it. */
  observe?(): void;
  /** The id of the tile to step on. */
  step(): number;
  explain?(): string;
}

export interface Scrammer {
  /** The ids of the tiles to walk over next; none to leave. */
  walk(): number[];
  explain?(): string;
}

/** A bot from one strategy for each phase. */
export function twoPhasePolicy(
  startFind: (memory: FindMemory) => Finder,
  startScram: (memory: ScramMemory) => Scrammer,
): Policy<Cavern> {
  let memory: Memory | undefined;
  let finder: Finder | undefined;
  let scrammer: Scrammer | undefined;

  const observe = ({ view, lastAction, events, error }: TurnMessage<Cavern>): void => {
    if (error !== undefined) return;
    memory = remember(memory, view, lastAction, events);
    if (memory instanceof FindMemory) {
      finder ??= startFind(memory);
      finder.observe?.();
    } else {
      scrammer ??= startScram(memory);
    }
  };
  const decide = (turn: TurnMessage<Cavern>): Cavern['action'] => {
    observe(turn);
    return scrammer ? actionFor(scrammer.walk()) : { type: 'move', to: finder!.step() };
  };
  const explain = (): string => (scrammer ?? finder)?.explain?.() ?? 'This bot gives no reasons.';
  return Object.assign(decide, { observe, explain });
}

export function actionFor(path: number[]): Cavern['action'] {
  if (path.length === 0) return { type: 'leave' };
  return path.length === 1 ? { type: 'move', to: path[0]! } : { type: 'walk', path };
}
