import type { VNode } from 'preact';
import type { Game } from '../../../core/game.ts';
import { messageTypes } from '../../../core/message-types.ts';
import { Dialog, Rules } from '../../shell/controls.tsx';
import type { Language } from '../worker/messages.ts';

const INTRODUCTIONS: Readonly<Record<Language, string>> = {
  ts: 'The default export is called with a Start for each game, and returns a function from a Turn to an Action. Types are stripped here, not checked.',
  python:
    'A new Bot gets a Start for each game. Its method turn gets each Turn, and returns an Action. All are dicts, as in turn["view"]. Below, | means "or", [] and Array mean a list, ? marks a key that may be absent, and null is None.',
};

/** What a bot's author needs at hand: the rules, and the shape of all that the bot gets and gives. */
export function Reference({
  game,
  language,
  onClose,
}: {
  game: Game;
  language: Language;
  onClose(): void;
}): VNode {
  return (
    <Dialog title={`${game.title} for bots`} onClose={onClose}>
      <div class="stack reference">
        <Rules game={game} />
        <section>
          <h3>The messages</h3>
          <p class="dim">{INTRODUCTIONS[language]}</p>
          <pre>{messageTypes(game)}</pre>
        </section>
      </div>
    </Dialog>
  );
}
