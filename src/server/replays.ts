import { Hono } from 'hono';
import { formatScore } from '../referee/figures.ts';
import { printReplay } from '../referee/replay.ts';
import type { Timeline } from '../referee/timeline.ts';
import type { ReplayEntry } from './messages.ts';
import { ownGames } from './own-games.ts';
import { openSecretSite } from './secret-site.ts';
import { JSON_TYPE, type Site } from './site.ts';

/**
 * Serves the app with these replays, until it is closed. Its `url` opens them, and carries a secret, as a
 * replay shows a bot's log and the hidden world. With `reviewSeat`, one for all or one for each, they open with that
 * seat's review running.
 */
export async function serveReplays(
  timelines: readonly Timeline[],
  { reviewSeat }: { readonly reviewSeat?: number | readonly (number | undefined)[] } = {},
): Promise<Site> {
  const reviewSeats = typeof reviewSeat === 'object' ? reviewSeat : timelines.map(() => reviewSeat);
  const routes = new Hono()
    .get('/', (context) =>
      context.json(timelines.map((timeline, index) => entryOf(timeline, reviewSeats[index]))),
    )
    .get('/:index{\\d+}', (context) => {
      const replay = timelines[Number(context.req.param('index'))]?.replay;
      if (!replay) return context.notFound();
      return context.body(printReplay(replay), 200, JSON_TYPE);
    });
  const games = ownGames(timelines.map(({ game }) => game));
  const site = await openSecretSite({ host: '127.0.0.1', port: 0 }, 'replays', routes, games);
  return reviewSeats[0] === undefined ? site : { ...site, url: `${site.url}?review=${reviewSeats[0]}` };
}

function entryOf({ replay, setup }: Timeline, reviewSeat: number | undefined): ReplayEntry {
  const { game, seed, seats, outcome } = replay;
  const scores = outcome?.scores.map((score) => formatScore(setup, score));
  return { game, seed, seats, ending: outcome?.ending ?? null, scores: scores ?? [], reviewSeat };
}
