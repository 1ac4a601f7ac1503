import type { Graph, Routes } from '../graph.ts';
import type { Hunt } from '../schemas.ts';
import type { Knowledge } from './knowledge.ts';

/** Walk to `post`, then move or shoot into `target` beside it, or just look around. Rooms go by index. */
export type Errand =
  | { readonly kind: 'explore' | 'sniff'; readonly post: number }
  | { readonly kind: 'kill' | 'guess' | 'lure' | 'gamble'; readonly post: number; readonly target: number };

/** The nearest room whose smell, or lack of it, would rule out some of the suspects. */
export function nextSniff({ exits }: Graph, routes: Routes, suspects: readonly number[]): number | undefined {
  return routes.order.find((room) => {
    const near = exits[room]!.filter((next) => suspects.includes(next)).length;
    return near > 0 && near < suspects.length;
  });
}

/** What risks nothing and spends no arrow in vain: a sure shot, a new safe room, or a telling smell. */
export function freeErrand(knowledge: Knowledge, routes: Routes): Errand | undefined {
  const { graph, isVisited } = knowledge;
  const suspects = knowledge.suspects();
  if (suspects.length === 1) {
    const target = suspects[0]!;
    const post = routes.order.find((room) => graph.exits[room]!.includes(target));
    if (post !== undefined) return { kind: 'kill', post, target };
  }
  const post = nextSniff(graph, routes, suspects);
  if (post !== undefined) return { kind: isVisited[post] ? 'sniff' : 'explore', post };
  const unseen = routes.order.find((room) => !isVisited[room]);
  return unseen === undefined ? undefined : { kind: 'explore', post: unseen };
}

export function firstActionOf(errand: Errand, { graph, here }: Knowledge, routes: Routes): Hunt['action'] {
  if (errand.post !== here || !('target' in errand)) {
    return { type: 'move', room: graph.numbers[routes.firstStep[errand.post]!]! };
  }
  return { type: errand.kind === 'gamble' ? 'move' : 'shoot', room: graph.numbers[errand.target]! };
}
