// What can be told about leaks in a game that does not say what is secret. An honest game must pass, so a
// part of the truth counts as a leak only if it looks like a secret and the game has no use for showing it.

import { isSame, type Path, partsOf, valueAt, withValueAt } from '../../core/json-parts.ts';
import { pictureText, USUAL_SIZE } from '../../core/picture.ts';
import { pathText } from '../../core/schema.ts';
import { Fault, type Lab, type Scene } from './lab.ts';
import { playOn } from './players.ts';
import { DEPTH, SEEDS } from './samples.ts';
import { type Snapshot, snapshotOf, type TruthPart, truthName, truthParts } from './shown-parts.ts';

const GAMES = 12;
const TURNS_TRIED = 20;
const SECRET_NAME = /secret|hidden|solution/i;

export function playForLeaks(lab: Lab): Scene[] {
  const bots = lab.seats.map(() => lab.weakestBot);
  return SEEDS.slice(-GAMES).map((seed) => playOn(lab.start(seed), bots, 2 * DEPTH));
}

/** Whoever has the seed can make the whole world again. */
export function findSeed(lab: Lab, games: readonly Scene[]): void {
  for (const { seed, actions } of games.slice(0, 3)) {
    const forms = [String(seed), seed.toString(16)];
    const trial = lab.start(seed);
    for (const action of actions.slice(0, DEPTH)) {
      for (const seat of lab.seats) {
        const sent = { options: trial.state.options, ...trial.sight(seat) };
        const holds = (value: unknown): boolean =>
          forms.some((form) => JSON.stringify(value)?.includes(form));
        const place = holds(sent) && partsOf(sent).findLast(({ value }) => holds(value));
        if (place)
          throw new Fault(`${pathText(place.path)} holds the seed, from which a bot can work out all chance`);
      }
      trial.play(action);
    }
  }
}

/** Throws a Fault for an evident leak. Gives the parts that only might be one. */
export function findEvidentLeaks(lab: Lab, games: readonly Scene[]): string[] {
  const doubts = new Set<string>();
  // Halfway through, whatever the players hide is in place.
  for (const isStart of [true, false]) {
    const snapshots = games.map((game) => snapshotOf(lab, game, isStart ? 0 : game.actions.length >> 1));
    const parts = truthParts(snapshots);
    const moment = { isStart, keepsSecrets: keepsSecrets(parts), snapshot: snapshots[0]! };
    for (const part of parts) {
      // The owner last, since it is the other seat that should not have it.
      for (const seat of ownerOf(part.path) === 0 ? lab.seats.toReversed() : lab.seats) {
        const weight = weigh(lab, part, seat, moment);
        const place =
          weight &&
          part.places[seat]!.find((at) => weight === 'named' || !isUsed(lab, games, snapshots, seat, at));
        if (!place) continue;
        const cause = `${lab.game.seats[seat]!.name} is sent ${truthName(part.path)} as ${pathText(place)}`;
        if (weight === 'doubtful') doubts.add(cause);
        else {
          const why = weight === 'named' ? '' : ", which the game's own bots and screen make no use of";
          throw new Fault(`${cause}${why}. If that is no secret, say so with mayKnow`, [snapshots[0]!]);
        }
      }
    }
  }
  return [...doubts];
}

const ownerOf = (path: Path): number | undefined => path.find((key) => typeof key === 'number');

/** Whether some part of the truth is sent to no seat, whole or in pieces. */
function keepsSecrets(parts: readonly TruthPart[]): boolean {
  const shown = parts.filter(({ places }) => places.flat().length > 0).map(({ path }) => path[0]);
  return parts.some(({ path }) => !shown.includes(path[0]));
}

/** How much it looks like a secret that `seat` is sent this part. */
function weigh(
  { game }: Lab,
  { path, places, isLasting, isBulky, isLarge }: TruthPart,
  seat: number,
  { isStart, keepsSecrets, snapshot }: { isStart: boolean; keepsSecrets: boolean; snapshot: Snapshot },
): 'named' | 'evident' | 'doubtful' | undefined {
  const [mine = [], theirs] = [places[seat], places[1 - seat]];
  const owner = ownerOf(path);
  const isPrivate = theirs?.length === 0 && (owner ?? seat) === seat;
  if (mine.length === 0 || isPrivate) return undefined;
  if (isLasting && [path, ...mine].some((place) => SECRET_NAME.test(pathText(place)))) return 'named';
  const isTheirs = owner === undefined ? theirs !== undefined && !isSame(mine, theirs) : owner !== seat;
  const isDealt = isStart && (keepsSecrets || isLarge);
  if (isTheirs && isBulky && (isLasting || isDealt)) return 'evident';
  if (!isStart || !isLasting) return undefined;
  const view = valueAt(snapshot.sent[seat], ['view']);
  const holdsTruth = partsOf(view).some(({ value }) => isSame(value, snapshot.truth));
  // One bot that plays at random has no use for anything, which proves nothing.
  const wouldUseIt = game.bots.length > 1 || !game.presenter.showsJson || holdsTruth;
  return wouldUseIt && (isBulky || !keepsSecrets) ? 'evident' : 'doubtful';
}

/** Whether the screen or a bot does anything else when `place` holds what it held in another game. */
function isUsed(
  lab: Lab,
  games: readonly Scene[],
  snapshots: readonly Snapshot[],
  seat: number,
  place: Path,
): boolean {
  const { presenter, bots } = lab.game;
  const conduct = (game: Scene, swap: <Sent>(sent: Sent) => Sent): unknown[] => {
    const trial = lab.start(game.seed);
    const start = swap(trial.startMessage(seat));
    const screen = presenter.showsJson ? undefined : presenter.screen(start.options, seat);
    const policies = bots.map((bot) => bot.start(start));
    return game.actions.slice(0, TURNS_TRIED).map((action) => {
      screen?.see(swap(trial.sight(seat)));
      const turn = trial.seat === seat && swap(trial.turnMessage());
      const done = [
        screen && pictureText(screen.draw(USUAL_SIZE)),
        turn && policies.map((policy) => policy(turn)),
      ];
      trial.play(action);
      return done;
    });
  };
  return games.slice(0, 4).some((game, index) => {
    const other = valueAt(snapshots.at(-1 - index)!.sent[seat], place);
    const swap = <Sent>(sent: Sent): Sent => {
      const events = valueAt(sent, ['events']);
      if (place[0] !== 'events' || !Array.isArray(events)) return withValueAt(sent, place, other) as Sent;
      return { ...sent, events: events.map((event) => withValueAt(event, place.slice(2), other)) };
    };
    try {
      const honest = conduct(game, (sent) => sent);
      return !isSame(honest, conduct(game, swap));
    } catch {
      // It was read, and made no sense.
      return true;
    }
  });
}
