import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp } from '../core/presenter.ts';
import { printable } from '../core/text.ts';
import { dailyLine } from '../referee/daily.ts';
import { explainMatch, type Fate } from '../referee/fate.ts';
import { playOnFrom } from '../referee/play-on.ts';
import { PERSON, Session, type SessionConditions } from '../referee/session.ts';
import { Timeline } from '../referee/timeline.ts';
import { forfeitText } from './ending-text.ts';
import { SaveSlot } from './save-slot.ts';
import { ScreenHost } from './screen-host.ts';
import { withCleanUp } from './signals.ts';
import { type GameToWatch, watch } from './watch.ts';
import { Window } from './window.ts';

const CLOSING_KEYS: readonly KeyHelp[] = [
  { keys: 'r', does: 'watch the replay' },
  { keys: 'n', does: 'new game' },
  { keys: 'q', does: 'quit' },
];

const REVIEW_KEY: KeyHelp = { keys: 'm', does: 'review my moves' };

const SWAP_KEY: KeyHelp = { keys: 's', does: 'swap roles' };

/** Long enough to see what happened, and for a finger to stop. */
const RESTART_MS = 1500;

const VERDICTS: Readonly<Record<Fate, Line>> = {
  won: [{ ...bold(' ★ YOU WIN ', 'gold'), inverse: true }, span(' ')],
  lost: [{ ...bold(' ✗ YOU LOSE ', 'danger'), inverse: true }, span(' ')],
  even: [],
};

/** Shows replays, and lets the watcher play on from any of their turns. */
export async function watchThenPlay(games: readonly GameToWatch[]): Promise<void> {
  const taken = await Window.use((window) => watch(window, games));
  if (!taken) return;
  const session = playOnFrom(taken.timeline, taken.moment, PERSON);
  await playFullScreen(
    session,
    { now: () => performance.now() },
    new SaveSlot(session.game, undefined, undefined),
  );
}

/** Plays full screen until the people quit. However that happens, the game is kept. */
export async function playFullScreen(
  first: Session,
  conditions: SessionConditions,
  slot: SaveSlot,
): Promise<void> {
  let session = first;
  // Printed once the terminal is as it was, where it stays in sight.
  let lastWords: string[] | undefined;
  let daily: string | undefined;

  async function playAll(window: Window): Promise<void> {
    let news: Line[] = [];
    for (;;) {
      const host = new ScreenHost(window, session, news);
      slot.follow(session, (text) => host.warn(text));
      lastWords = undefined;
      await session.play(host, conditions);
      const replay = session.record();
      const { fate, matchLine, restarts } = session;
      const shared = dailyLine(session);
      daily = shared ?? daily;
      const ending = [
        ...forfeitText(replay),
        ...(matchLine ? [matchLine] : []),
        ...host.screen.ending(replay.outcome!),
        shared ?? `Seed ${replay.seed}.`,
      ];
      const notes: Line[] = [
        [...VERDICTS[fate!], bold(ending[0]!, fate === 'lost' ? 'danger' : 'gold')],
        ...ending.slice(1).map((line) => [span(line)]),
        ...(session.hasSecondLeg ? [[span(explainMatch(session.game)!, 'dim')]] : []),
      ];
      news = restarts ? [[bold(`${ending.join(' ')} A new game begins.`, 'lamp')]] : [];
      if (restarts) {
        session = session.next();
        host.draw(notes, []);
        await window.pause(RESTART_MS, ['q']);
        continue;
      }

      lastWords = [...ending, ...slot.keep(replay)];
      const next = await afterTheGame(window, session, (keys) => host.draw(notes, keys));
      if (!next) return;
      session = next;
    }
  }

  try {
    await withCleanUp(
      () => Window.use(playAll),
      () => {
        const replay = session.record();
        lastWords ??= [`Seed ${replay.seed}.`, ...slot.keep(replay)];
        if (daily && !lastWords.includes(daily)) lastWords.push(daily);
        process.stdout.write(`${lastWords.map(printable).join('\n')}\n`);
      },
    );
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}

/** The closing screen. It gives the game to play next, if any. */
async function afterTheGame(
  window: Window,
  session: Session,
  draw: (keys: readonly KeyHelp[]) => void,
): Promise<Session | undefined> {
  const { game, match, people, occupants } = session;
  const timeline = new Timeline(session.record(), match.setup);
  // Of two people, it is the loser who wants to know why.
  const seat = game.decidingSeat ?? match.outcome!.scores.indexOf(Math.min(...match.outcome!.scores));
  for (;;) {
    draw([
      ...(session.hasSecondLeg ? [SWAP_KEY] : []),
      ...(game.review ? [REVIEW_KEY] : []),
      ...CLOSING_KEYS,
    ]);
    const key = await window.key();
    if (key === 'q') return undefined;
    if (key === 'n') return session.next();
    if (key === SWAP_KEY.keys && session.hasSecondLeg) return session.secondLeg();
    const isReview = key === REVIEW_KEY.keys && game.review !== undefined;
    const reviewSeat = people.includes(seat) ? seat : people[0];
    const taken =
      (key === 'r' || isReview) && (await watch(window, [{ timeline, ...(isReview && { reviewSeat }) }]));
    if (taken) return new Session(playOnFrom(taken.timeline, taken.moment, PERSON).match, occupants);
  }
}
