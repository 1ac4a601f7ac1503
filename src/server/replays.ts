import { Hono } from 'hono';
import { formatScore } from '../referee/figures.ts';
import { printReplay, type Replay } from '../referee/replay.ts';
import { unpackSetup } from '../referee/setup.ts';
import type { Address } from './guard.ts';
import type { ReplayEntry } from './messages.ts';
import { isSecret, newSecret } from './secret.ts';
import { openSite, type Site } from './site.ts';

/**
 * Serves the app with these replays, until it is closed. Its `url` opens them, and carries a secret, as a
 * replay shows a bot's log and the hidden world.
 */
export async function serveReplays(
  replays: readonly Replay[],
  address: Address = { host: '127.0.0.1', port: 0 },
): Promise<Site> {
  const key = newSecret();
  const routes = new Hono()
    .use('/replays/:key/*', async (context, next) =>
      isSecret(context.req.param('key'), key) ? next() : context.notFound(),
    )
    .get('/replays/:key', (context) => context.json(replays.map(entryOf)))
    .get('/replays/:key/:index{\\d+}', (context) => {
      const replay = replays[Number(context.req.param('index'))];
      if (!replay) return context.notFound();
      return context.body(printReplay(replay), 200, { 'Content-Type': 'application/json' });
    });
  const site = await openSite(address, [{ routes }]);
  return { ...site, url: `${site.url}#/replays/${key}` };
}

function entryOf(replay: Replay): ReplayEntry {
  const setup = unpackSetup({ ...replay, map: undefined });
  const { game, seed, seats, outcome } = replay;
  const scores = outcome?.scores.map((score) => formatScore(setup, score));
  return { game, seed, seats, ending: outcome?.ending ?? null, scores: scores ?? [] };
}
