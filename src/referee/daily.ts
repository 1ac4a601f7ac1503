import type { Game } from '../core/game.ts';
import { optionsForPeople } from '../core/options.ts';
import { fateOf } from './fate.ts';
import { formatScore } from './figures.ts';
import { canonicalJson } from './replay.ts';
import { strongestBot } from './seat.ts';
import type { Session } from './session.ts';
import { createSetup } from './setup.ts';

/** By seat: the strongest bot, or null for the one person. */
export function usualBots(game: Game): (string | null)[] {
  return game.seats.map((_, seat) => (seat === (game.decidingSeat ?? 0) ? null : strongestBot(game).name));
}

/** The line to share, for a finished game on a day's seed with the usual options and rival. */
export function dailyLine({ game, match, occupants, people, turns }: Session): string | undefined {
  const { outcome, setup, seed } = match;
  const day = /^(20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(String(seed))?.slice(1).join('-');
  if (!day || !outcome || outcome.forfeit || setup.map) return undefined;
  const played = [setup.options, occupants.map(({ bot }) => bot?.toLowerCase() ?? null)];
  const usual = [createSetup(game, optionsForPeople(game, {})).options, usualBots(game)];
  if (canonicalJson(played) !== canonicalJson(usual)) return undefined;
  const seat = people[0]!;
  const feat =
    game.presenter.feat?.(outcome, seat, turns) ??
    `${outcome.ending}, score ${formatScore(setup, outcome.scores[seat]!)}`;
  const mark = { won: '★', lost: '✗', even: '·' }[fateOf(game, outcome, seat)];
  return `Karst ${game.title} ${day} ${mark} ${feat}`;
}
