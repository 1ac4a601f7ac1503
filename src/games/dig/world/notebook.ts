import type { Sight } from '../../../core/presenter.ts';
import { type Dig, type DigTruth, TUNNELER } from '../schemas.ts';
import { edgeKey } from './edges.ts';

/** What one seat knows, in the shape of the truth. The Detector's `tunnel` is null until it has guessed. */
export type Notebook = DigTruth;

export function emptyNotebook(options: Dig['options']): Notebook {
  return { options, tunnel: null, rounds: [], found: [], guess: null, correct: null };
}

export function withSight(
  notebook: Notebook,
  { action, events }: Pick<Sight<Dig>, 'action' | 'events'>,
): Notebook {
  return events.reduce(withEvent, action?.type === 'dig' ? { ...notebook, tunnel: action.edges } : notebook);
}

function withEvent(notebook: Notebook, event: Dig['event']): Notebook {
  switch (event.type) {
    case 'dug':
      return notebook;
    case 'probed': {
      const known = new Set(notebook.found.map(edgeKey));
      const found = [...notebook.found, ...event.edges.filter((edge) => !known.has(edgeKey(edge)))];
      return { ...notebook, rounds: [...notebook.rounds, event.vertices], found };
    }
    case 'guessed':
      return { ...notebook, tunnel: event.tunnel, guess: event.guess, correct: event.correct };
  }
}

/** The kind of action that `seat` takes next. */
export function taskOf({ options, rounds }: Notebook, seat: number): Dig['action']['type'] {
  if (seat === TUNNELER) return 'dig';
  return rounds.length < options.p ? 'probe' : 'guess';
}

export function probeCount({ rounds }: Notebook): number {
  return rounds.reduce((sum, round) => sum + round.length, 0);
}
