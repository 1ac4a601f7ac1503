// Tournament files with a past, written as a coordinator would but with no game really played.
import type { Played } from '../../src/arena/executor.ts';
import type { Entrant } from '../../src/course/tournament/entrants.ts';
import { TournamentWriter } from '../../src/course/tournament/tournament-writer.ts';
import { recordReplay } from '../../src/referee/replay.ts';
import { findGame, playBots } from './games.ts';

/** Entrants as `NAME:HASH`, with `!` after one that does not build. A number stops the run after so many games. */
export type Run = string | [string, number];

const { match } = await playBots(findGame('hunt'), ['careful'], { seed: 1 });
const someReplay = recordReplay(match, ['careful']);

export function entrantsOf(text: string): Entrant[] {
  return text.split(' ').map((word) => {
    const [name, hash] = word.replace('!', '').split(':') as [string, string];
    return { name, hash, entry: '', ...(word.endsWith('!') && { failure: { reason: 'did not build' } }) };
  });
}

export function holdFile(path: string, entrants: Entrant[], { game = 'hunt', seeds = 3 } = {}) {
  const setup = { game, rulesVersion: 1, options: {} };
  const asked = { setup, seeds, opponents: null, timeLimitMs: null, memoryLimitMb: null, sandbox: true };
  const hashes = entrants.map(({ hash }) => hash);
  return TournamentWriter.hold(path, findGame(game), asked, hashes);
}

export function runIn(path: string, run: Run, terms = {}) {
  const [text, stopAfter] = typeof run === 'string' ? [run] : run;
  const entrants = entrantsOf(text);
  const file = holdFile(path, entrants, terms);
  file.expect(entrants);
  file.enter(entrants);
  for (const fixture of [...file.unplayed()].slice(0, stopAfter)) {
    const seats = fixture.names.map((bot) => ({ bot, status: 'ok', score: 0 }));
    const replay = { ...someReplay, seed: file.terms.seeds[fixture.round] };
    file.record(fixture, { result: { turns: 1, ending: 'over', seats }, replay } as unknown as Played);
  }
  if (stopAfter === undefined && file.progress().planned > 0) file.reveal();
  file.close();
}
