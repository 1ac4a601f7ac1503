import type { Policy } from '../../core/bot.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError, quote } from '../../core/errors.ts';
import { isSame } from '../../core/json-parts.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import type { Replay } from '../../referee/replay.ts';
import { findBuiltIn } from '../../referee/seat.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { Timeline, walk } from '../../referee/timeline.ts';
import type { TournamentFile } from './tournament-file.ts';

/** A teacher may mend a game of their own and resume, so long as its stored games still come out as they did. */
export function checkStoredGames(file: TournamentFile, path: string): void {
  const { game, terms } = file;
  const setup = unpackSetup(terms.setup, new Catalog([game]));
  const builtIns = file.entrants().flatMap(({ name, hash }) => (hash === BUILT_IN_HASH ? name : []));
  const refuse = (cause: string, what: string): never => {
    throw fileError(path, `${game.source?.path} ${cause}; put the former ${what} back, or use another --db`);
  };
  for (const { id } of file.games()) {
    const replay: Replay = JSON.parse(file.replay(id)!);
    const timeline = new Timeline(replay, setup);
    const fault = timeline.verify();
    if (fault) refuse(`has other rules now than in game ${id} (${fault})`, 'rules');
    for (const [seat, name] of replay.seats.entries()) {
      if (builtIns.includes(name) && !playsAsBefore(timeline, seat, terms.salt))
        refuse(`has a bot ${quote(name)} that plays otherwise now than in game ${id}`, 'bot');
    }
  }
}

function playsAsBefore({ setup, seed, replay }: Timeline, seat: number, salt: string): boolean {
  const { game } = setup;
  let policy: Policy | undefined;
  for (const match of walk({ setup, seed, actions: replay.actions })) {
    const stored = replay.actions[match.actions.length];
    if (!stored || match.seat !== seat) continue;
    policy ??= findBuiltIn(game, replay.seats[seat]!).start(match.startMessage(seat, salt));
    if (!isSame(game.schemas.action.safeParse(policy(match.turnMessage())).data, stored)) return false;
  }
  return true;
}
