import type { Hunt } from '../schemas.ts';
import { type Graph, isOneOf, type Routes } from '../world/graph.ts';
import type { Knowledge } from './knowledge.ts';

/** Walk to `post`, then move or shoot into `target` beside it, or just look around. Rooms go by index. */
export type Errand =
  | { readonly kind: 'explore' | 'sniff'; readonly post: number }
  | { readonly kind: 'kill' | 'guess' | 'lure' | 'gamble'; readonly post: number; readonly target: number };

/** The nearest room whose smell, or lack of it, would rule out some of the suspects. */
export function nextSniff({ exits }: Graph, routes: Routes, suspects: readonly number[]): number | undefined {
  const isSuspect = isOneOf(suspects);
  return routes.order.find((room) => {
    const near = exits[room]!.filter(isSuspect).length;
    return near > 0 && near < suspects.length;
  });
}

export function sureShot(knowledge: Knowledge, routes: Routes): Errand | undefined {
  const [target, other] = knowledge.suspects();
  if (target === undefined || other !== undefined) return undefined;
  const post = routes.order.find((room) => knowledge.graph.exits[room]!.includes(target));
  return post === undefined ? undefined : { kind: 'kill', post, target };
}

/** The nearest safe room not yet seen. */
export function exploration({ isVisited }: Knowledge, routes: Routes): Errand | undefined {
  const post = routes.order.find((room) => !isVisited[room]);
  return post === undefined ? undefined : { kind: 'explore', post };
}

export function firstActionOf(errand: Errand, { graph, here }: Knowledge, routes: Routes): Hunt['action'] {
  if (errand.post !== here || !('target' in errand)) {
    return { type: 'move', room: graph.numbers[routes.firstStep[errand.post]!]! };
  }
  return { type: errand.kind === 'gamble' ? 'move' : 'shoot', room: graph.numbers[errand.target]! };
}
