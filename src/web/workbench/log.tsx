import type { VNode } from 'preact';
import { Scroller } from '../boards/frame.tsx';
import type { BenchRun, OwnGame } from './bench-run.ts';

const LATEST_LINES = 100;

/** What the bot logged in one game: its last `lines`, or all. */
export function Log({ game, lines = Infinity }: { readonly game: OwnGame; readonly lines?: number }): VNode {
  const shown = game.logs.slice(-lines).map(({ turn, text }) => `turn ${turn}: ${text}`);
  return (
    <Scroller label="What the bot logged" stamp={game}>
      <pre>{shown.join('')}</pre>
    </Scroller>
  );
}

/** The log of the first game that went wrong, or else of the latest. */
export function LatestLog({ benchRun }: { readonly benchRun: BenchRun }): VNode | null {
  const logged = benchRun.games.filter(({ logs }) => logs.length > 0);
  const game = logged.find(({ fault }) => fault) ?? logged.at(-1);
  if (!game) return null;
  return (
    <section class="latest-log">
      <h2 class="log-title">Log of seed {String(game.seed)}</h2>
      <Log game={game} lines={LATEST_LINES} />
    </section>
  );
}
