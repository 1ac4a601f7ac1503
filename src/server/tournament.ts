import { Hono } from 'hono';
import type { Catalog } from '../core/catalog.ts';
import { messageOf } from '../core/errors.ts';
import { PublicTournament } from '../course/tournament/public-tournament.ts';
import { notify } from '../system/notify.ts';
import { GAMES_PER_PAGE, NO_TOURNAMENT, RESULT_FILTERS } from './messages.ts';
import { type Feature, JSON_TYPE } from './site.ts';

/** Counting a running tournament's standings may take at most one part in this many of the server's time. */
const RECOUNT_SHARE = 5;

/** Whichever tournament is at this path, as far as it is public. Throws an InputError if another kind of file is there at first. */
export function tournamentPages(path: string, catalog: Catalog): Feature {
  const tournament = new PublicTournament(path, catalog);
  let summary = '';
  let recountAt = 0;
  let trouble: string | undefined;
  if (!tournament.isThere())
    notify(`${path} is not there yet. The page will show the tournament once it is.`);

  function currentSummary(): string {
    const started = performance.now();
    if (started >= recountAt) {
      summary = JSON.stringify(tournament.summary());
      trouble = undefined;
      recountAt = started + (performance.now() - started) * RECOUNT_SHARE;
    }
    return summary;
  }

  const routes = new Hono()
    .get('/tournament', (context) => context.body(currentSummary(), 200, JSON_TYPE))
    .get('/tournament/games', (context) => {
      const { entrant, opponent, result, offset = '0' } = context.req.query();
      if (!/^\d{1,9}$/.test(offset)) return context.json({ error: '"offset" must be a whole number' }, 400);
      const fate = RESULT_FILTERS.find(({ name }) => name === result)?.fate;
      if (result && !fate) return context.json({ error: '"result" must be won, lost or tied' }, 400);
      return context.json(
        tournament.games({ entrant, opponent, fate, offset: Number(offset), limit: GAMES_PER_PAGE }),
      );
    })
    .get('/tournament/playing', (context) => context.json(tournament.playing()))
    .get('/tournament/replays/:id{\\d{1,15}}', (context) => {
      const replay = tournament.replay(Number(context.req.param('id')));
      if (replay) return context.body(replay, 200, JSON_TYPE);
      return context.json({ error: 'there is no such game, or its seed is still secret' }, 404);
    })
    .onError((error, context) => {
      // Every open page keeps asking.
      if (trouble !== messageOf(error)) notify(`karst: ${messageOf(error)}`);
      trouble = messageOf(error);
      return context.json({ error: NO_TOURNAMENT }, 503);
    });
  return { offer: 'tournament', routes };
}
