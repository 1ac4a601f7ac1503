import { InputError } from '../core/errors.ts';
import { ALL_SECRET, shownSeats } from '../referee/secrecy.ts';
import type { GameToWatch } from '../terminal/watch.ts';

/** In the browser, in the terminal, or as plain text where there is no terminal. */
export async function showReplays(
  games: readonly GameToWatch[],
  { web }: { readonly web?: boolean },
): Promise<void> {
  const timelines = games.map(({ timeline }) => timeline);
  if (timelines.some(({ game, replay }) => shownSeats(game, replay)?.length === 0))
    throw new InputError(ALL_SECRET);
  if (web) {
    const { serveReplays } = await import('../server/replays.ts');
    const { openBrowser } = await import('./browser.ts');
    const { url } = await serveReplays(timelines, { reviewSeat: games.map(({ reviewSeat }) => reviewSeat) });
    process.stdout.write(`watch at ${url} (Ctrl-C ends)\n`);
    await openBrowser(url);
    return;
  }
  const { Window } = await import('../terminal/window.ts');
  if (Window.isAvailable()) return (await import('../terminal/play.ts')).watchThenPlay(games);
  const { printGame } = await import('../terminal/print-game.ts');
  for (const timeline of timelines) process.stdout.write(printGame(timeline));
}
