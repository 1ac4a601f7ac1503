// One entrant's games and replays, with nothing of what a rival wrote.

import type { Game } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { fateInMatch } from '../../../referee/fate.ts';
import { formatScore } from '../../../referee/figures.ts';
import { printReplay, type Replay } from '../../../referee/replay.ts';
import type { SeatResult } from '../../../referee/results.ts';
import { type Scale, scaleOf } from '../../../referee/scale.ts';
import { scoredOf } from '../../../referee/scoreboard.ts';
import { type Setup, unpackSetup } from '../../../referee/setup.ts';
import { fortuneOf } from '../../../referee/worst-seeds.ts';
import { MarkingFile } from '../../marking/marking-file.ts';
import type { GameFile } from '../../tournament/game-file.ts';
import type { GameRow } from '../../tournament/summary.ts';
import { TournamentFile } from '../../tournament/tournament-file.ts';
import type { Course } from '../course.ts';
import { Refusal } from '../refusal.ts';
import type { HandIn } from '../store/hand-ins.ts';
import type { Enrolled } from '../store/students.ts';
import { doneRound } from './public.ts';
import type { GamePage, ListedGame } from './types.ts';

const WORST_FIRST: readonly ListedGame['result'][] = ['forfeit', 'lost', 'tied', 'scored', 'won'];

type Outcome = Pick<GameRow, 'id' | 'seed' | 'turns' | 'ending'> & {
  readonly seats: readonly (GameRow['seats'][number] & Partial<SeatResult>)[];
};

/** What a version is called in its check. */
export const checkedName = ({ pseudonym }: Enrolled, { version }: HandIn): string =>
  `${pseudonym} v${version}`;

/** The worst first. */
export function listGames(setup: Setup, entrant: string, games: readonly Outcome[]): ListedGame[] {
  const { seats } = setup.game;
  const scale = scaleOf(setup, 0);
  const keyOf = (seed: string | null, names: readonly { bot: string }[]): string =>
    JSON.stringify([seed, names.map(({ bot }) => bot)]);
  const byLineup = new Map(games.map((one) => [keyOf(one.seed, one.seats), one]));
  const ranked = games.map((one) => {
    const seat = one.seats.findIndex(({ bot }) => bot === entrant);
    const [own, rival] = [one.seats[seat]!, one.seats[1 - seat]];
    const otherWay = byLineup.get(keyOf(one.seed, one.seats.toReversed()));
    const listed: ListedGame = {
      ...{ id: one.id, seed: one.seed!, seat, ending: one.ending, turns: one.turns },
      score: formatScore(setup, own.score),
      result: resultOf(setup.game, scale, seat, one, otherWay),
      ...(rival && {
        seatName: seats[seat]!.name,
        opponent: rival.bot,
        ...versus(setup, seat, one, otherWay),
      }),
      ...(own.status !== 'ok' && { forfeit: forfeitOf(own) }),
    };
    return {
      listed,
      order: WORST_FIRST.indexOf(listed.result),
      merit: seats[seat]!.better === 'high' ? own.score : -own.score,
    };
  });
  return ranked.sort((a, b) => a.order - b.order || a.merit - b.merit).map(({ listed }) => listed);
}

function forfeitOf({ status, error, turn, sent, stderr }: Outcome['seats'][number]): ListedGame['forfeit'] {
  return { status, error, turn, sent, stderr };
}

function versus(
  setup: Setup,
  seat: number,
  one: Outcome,
  otherWay?: Outcome,
): Pick<ListedGame, 'opponentScore' | 'match'> {
  const { seats, decidingSeat } = setup.game;
  if (decidingSeat === undefined) return { opponentScore: formatScore(setup, one.seats[1 - seat]!.score) };
  if (!otherWay) return {};
  const [own, opponent] = (seat === decidingSeat ? [one, otherWay] : [otherWay, one]).map((game) =>
    formatScore(setup, game.seats[decidingSeat]!.score),
  );
  return { match: { seatName: seats[decidingSeat]!.name, own: own!, opponent: opponent! } };
}

function resultOf(
  game: Game,
  scale: Scale,
  seat: number,
  one: Outcome,
  otherWay?: Outcome,
): ListedGame['result'] {
  const scored = scoredOf(one);
  const { scores, forfeit } = scored;
  if (forfeit?.seat === seat) return 'forfeit';
  if (game.seats.length === 1) {
    const fortune = fortuneOf(game, [scale], 0, [], scored);
    if (fortune !== 'scored') return fortune === 'won' ? 'won' : 'lost';
    const best = game.seats[0]!.better === 'high' ? scale.high : scale.low;
    return scores[0] === best && !scale.isOpen ? 'won' : 'scored';
  }
  const fate = fateInMatch(game, scores, otherWay && scoredOf(otherWay).scores, seat);
  return fate === 'even' ? 'tied' : (fate ?? 'scored');
}

const noSuchGame = (): Refusal => new Refusal('unknown', 'There is no such game.');

function reading<File extends Pick<GameFile, 'close'>, Result>(
  file: File,
  look: (file: File) => Result,
): Result {
  try {
    return look(file);
  } finally {
    file.close();
  }
}

function openRound(course: Course, number: number): TournamentFile {
  doneRound(course, number);
  return TournamentFile.open(course.roundFile(number), course.catalog);
}

export function gamesInRound(course: Course, number: number, entrant: string, offset: number): GamePage {
  return reading(openRound(course, number), (file) => {
    const all = listGames(unpackSetup(file.terms.setup, course.catalog), entrant, file.games({ entrant }));
    const withCause = (game: ListedGame): ListedGame => ({
      ...game,
      forfeit: forfeitOf(file.result(game.id)!.seats[game.seat]!),
    });
    const page = all.slice(offset, offset + LIMITS.gamesInAPage);
    return { games: page.map((game) => (game.forfeit ? withCause(game) : game)), total: all.length };
  });
}

/** Without an entrant, it is any game as it was stored. */
export function replayInRound(course: Course, number: number, id: number, entrant?: string): string {
  const text = reading(openRound(course, number), (file) => file.replay(id));
  if (text === undefined) throw noSuchGame();
  return entrant === undefined ? text : asSeenBy(entrant, text);
}

export function replayOfCheck(course: Course, student: Enrolled, handIn: HandIn, id: number): string {
  if (!course.store.handIns.details(handIn.id).report?.games.some((game) => game.id === id))
    throw noSuchGame();
  const text = reading(MarkingFile.open(course.checksFile, course.catalog), (file) => file.replay(id));
  if (text === undefined) throw noSuchGame();
  return asSeenBy(checkedName(student, handIn), text);
}

/** The cause of a rival's forfeit may quote what that bot wrote. */
function asSeenBy(entrant: string, text: string): string {
  const replay: Replay = JSON.parse(text);
  const { seats, outcome } = replay;
  if (!seats.includes(entrant)) throw noSuchGame();
  if (!outcome?.forfeit || seats[outcome.forfeit.seat] === entrant) return text;
  const { seat, status, turn } = outcome.forfeit;
  const forfeit = { seat, status, turn, error: 'only its author is told why' };
  return printReplay({ ...replay, outcome: { ...outcome, forfeit }, checksum: undefined });
}
