import { isRefusal } from '../../../core/game.ts';
import { JavaRandom } from '../../../core/java-random.ts';
import { Random } from '../../../core/random.ts';
import type { Imagination } from '../../../core/simulation.ts';
import { generateScram, generateWorld } from '../generate.ts';
import { CavernState } from '../rules.ts';
import type { Cavern, Layout, ScramView } from '../schemas.ts';
import { FindMemory } from '../world/find-memory.ts';
import { type FindCavern, FindDealer } from './find-dealer.ts';

export function imagine(): Imagination<Cavern> {
  const actions: Cavern['action'][] = [];
  let memory: FindMemory | undefined;
  let dealer: FindDealer | undefined;
  let shown: Layout | undefined;
  return {
    observe({ view, lastAction, events }) {
      if (lastAction) actions.push(lastAction);
      if (view.phase === 'scram') {
        if (!shown && events.length === 0) throw new Error('the first turn of the scram has no map event');
        shown ??= layoutShown(events[0]!, view);
        return;
      }
      if (memory) memory.see(view);
      else memory = new FindMemory(view);
      dealer = undefined;
    },
    draw(seed) {
      const random = new Random(seed);
      dealer ??= memory && new FindDealer(memory);
      // In the scram it still matters, as its shortest way settles the multiplier.
      const find = dealer?.draw(random);
      const scramSeed = BigInt(random.uint32());
      let scram = shown;
      const state = new CavernState({
        find: find?.layout ?? { ...shown!, target: shown!.start },
        get scram() {
          scram ??= scramAfter(find!, scramSeed);
          return scram;
        },
      });
      for (const action of actions) {
        const answer = state.act(action);
        if (isRefusal(answer)) throw new Error(answer.refused);
      }
      return state;
    },
  };
}

/** The map that is sent lacks the gold under the player's feet. */
function layoutShown({ rows, cols, tiles }: Cavern['event'], { at, exit, gold }: ScramView): Layout {
  const whole = tiles.map((tile) => (tile.id === at ? { ...tile, gold } : tile));
  return checked({ rows, cols, tiles: whole, start: at, target: exit });
}

/** The turns come from a user, and a search would never end on a missing tile or a loop of negative weight. */
function checked(layout: Layout): Layout {
  const { tiles, start, target } = layout;
  const ids = new Set<number>();
  for (const { id } of tiles) {
    if (ids.has(id)) throw new Error(`tile ${id} is on the map twice`);
    ids.add(id);
  }
  for (const id of [start, target]) if (!ids.has(id)) throw new Error(`tile ${id} is not on the map`);
  for (const { id, gold, edges } of tiles) {
    if (gold < 0) throw new Error(`tile ${id} has negative gold`);
    for (const { to, weight } of edges) {
      if (!ids.has(to)) throw new Error(`an edge leads to tile ${to}, which is not on the map`);
      if (weight < 0) throw new Error(`the edge from tile ${id} to tile ${to} has a negative weight`);
    }
  }
  return layout;
}

function scramAfter({ layout: { rows, cols, target }, isUsual }: FindCavern, seed: bigint): Layout {
  return isUsual ? generateScram(rows, cols, target, new JavaRandom(seed)) : generateWorld(seed).scram;
}
