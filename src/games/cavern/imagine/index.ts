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
  return {
    rows,
    cols,
    tiles: tiles.map((tile) => (tile.id === at ? { ...tile, gold } : tile)),
    start: at,
    target: exit,
  };
}

function scramAfter({ layout: { rows, cols, target }, isUsual }: FindCavern, seed: bigint): Layout {
  return isUsual ? generateScram(rows, cols, target, new JavaRandom(seed)) : generateWorld(seed).scram;
}
