import { bold, type Line, span } from '../core/picture.ts';
import { EndOfInput, type KeyHelp } from '../core/presenter.ts';
import { printable } from '../core/text.ts';
import type { Session, SessionConditions } from '../referee/session.ts';
import { Timeline } from '../referee/timeline.ts';
import type { SaveSlot } from './saves.ts';
import { ScreenHost } from './screen-host.ts';
import { withCleanUp } from './signals.ts';
import { forfeitText } from './verdict.ts';
import { watch } from './watch.ts';
import { Window } from './window.ts';

const CLOSING_KEYS: readonly KeyHelp[] = [
  { keys: 'r', does: 'watch the replay' },
  { keys: 'n', does: 'new game' },
  { keys: 'q', does: 'quit' },
];

/** Plays full screen until the people quit. However that happens, the game is kept. */
export async function playFullScreen(
  first: Session,
  conditions: SessionConditions,
  slot: SaveSlot,
): Promise<void> {
  let session = first;
  // Printed once the terminal is as it was, where it stays in sight.
  let lastWords: string[] | undefined;

  async function playAll(window: Window): Promise<void> {
    let news: Line[] = [];
    for (; ; session = session.next()) {
      const host = new ScreenHost(window, session, news);
      lastWords = undefined;
      await session.play(host, conditions);
      const replay = session.record();
      const ending = [...forfeitText(replay), ...host.screen.ending(replay.outcome!), `Seed ${replay.seed}.`];
      news = session.restarts ? [[bold(`${ending.join(' ')} A new game begins.`, 'lamp')]] : [];
      if (session.restarts) continue;

      lastWords = [...ending, ...slot.keep(replay)];
      const notes = ending.map((line, index) => [index === 0 ? bold(line, 'gold') : span(line)]);
      for (let key = ''; key !== 'n'; key = await window.key()) {
        if (key === 'q') return;
        if (key === 'r') await watch(window, [new Timeline(replay, session.match.setup)]);
        host.draw(notes, CLOSING_KEYS);
      }
    }
  }

  try {
    await withCleanUp(
      () => Window.use(playAll),
      () => {
        const replay = session.record();
        lastWords ??= [`Seed ${replay.seed}.`, ...slot.keep(replay)];
        process.stdout.write(`${lastWords.map(printable).join('\n')}\n`);
      },
    );
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}
