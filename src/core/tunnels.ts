// How `run --all-tunnels` gets by with ordinary games: a built-in bot, and a seed for each of its choices.
import type { BuiltInBot } from './bot.ts';
import type { Game, GameTypes } from './game.ts';
import { botSeed } from './hash.ts';
import type { Seeds } from './seeds.ts';

export const HIDING_SEAT = 0;
export const SEEKING_SEAT = 1;
export const ANY_TUNNEL = 'any-tunnel';

/** The built-in bot that hides each tunnel equally often. It is not in `game.bots`, which are rated. */
export function unlistedBot<T extends GameTypes>(game: Game<T>, name: string): BuiltInBot<T> | undefined {
  const { tunnels, bots } = game;
  if (!tunnels || name.toLowerCase() !== ANY_TUNNEL) return undefined;
  return {
    name: ANY_TUNNEL,
    summary: 'digs any legal tunnel, each as likely as the next; seeks as the strongest bot does',
    start(message) {
      if (message.seat !== HIDING_SEAT) return bots.at(-1)!.start(message);
      const action = tunnels.at(message.options, message.botSeed % tunnels.count(message.options));
      return () => action;
    },
  };
}

/** Which of `count` tunnels that bot digs on a seed. */
export function tunnelOfSeed(seed: bigint, count: number, salt = ''): number {
  return botSeed(seed, HIDING_SEAT, salt) % count;
}

/**
 * One seed for each tunnel: those from `first` upwards, less any whose tunnel has come. They are ordinary seeds,
 * so the seeker's own seed says nothing of the tunnel, the order is as good as shuffled, and `-s` plays one again.
 */
export function seedsOfAllTunnels(first: bigint, count: number, salt?: string): Seeds {
  return {
    count,
    *[Symbol.iterator]() {
      const hasCome = new Uint8Array(count);
      for (let seed = first, left = count; left > 0; seed = BigInt.asIntN(64, seed + 1n)) {
        const tunnel = tunnelOfSeed(seed, count, salt);
        if (hasCome[tunnel]) continue;
        hasCome[tunnel] = 1;
        left--;
        yield seed;
      }
    },
  };
}
