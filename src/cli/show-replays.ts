import type { Timeline } from '../referee/timeline.ts';

/** In the browser, in the terminal, or as plain text where there is no terminal. */
export async function showReplays(timelines: readonly Timeline[], { web }: { web?: boolean }): Promise<void> {
  if (web) {
    const { serveReplays } = await import('../server/replays.ts');
    const { openBrowser } = await import('./browser.ts');
    const { url } = await serveReplays(timelines);
    process.stdout.write(`watch at ${url} (Ctrl-C ends)\n`);
    await openBrowser(url);
    return;
  }
  const { printGame } = await import('../terminal/print-game.ts');
  const { watch } = await import('../terminal/watch.ts');
  const { Window } = await import('../terminal/window.ts');
  if (Window.isAvailable()) await Window.use((window) => watch(window, timelines));
  else for (const timeline of timelines) process.stdout.write(printGame(timeline));
}
