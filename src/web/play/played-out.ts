import { useEffect, useState } from 'preact/hooks';
import type { Setup } from '../../referee/setup.ts';
import { Timeline } from '../../referee/timeline.ts';
import { BotWorkerClient } from './bot-worker-client.ts';

/** The game that these built-in bots play in this world, after `actions`, once it is wanted and over. */
export function usePlayedOut(
  setup: Setup,
  seed: bigint,
  bots: string[],
  isWanted = true,
  actions: readonly unknown[] = [],
): Timeline | Error | undefined {
  const [result, setResult] = useState<Timeline | Error>();
  useEffect(() => {
    if (!isWanted || result) return;
    const client = new BotWorkerClient(setup, seed, bots);
    client.ask('playOut', actions).then((played) => setResult(new Timeline(played, setup)), setResult);
    return () => client.stop();
  }, [isWanted, result]);
  return result;
}
