import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { messageTypes } from '../../core/message-types.ts';
import { Dialog, Rules } from '../shell/controls.tsx';

/** What a bot's author needs at hand: the rules, and the shape of all that the bot gets and gives. */
export function Reference({ game, onClose }: { readonly game: Game; onClose(): void }): VNode {
  return (
    <Dialog title={`${game.title} for bots`} onClose={onClose}>
      <div class="stack reference">
        <Rules game={game} />
        <section>
          <h3>The types in karst.ts</h3>
          <p class="dim">
            The default export is called with a Start for each game, and returns a function from a Turn to an
            Action. Types are stripped here, not checked.
          </p>
          <pre>{messageTypes(game)}</pre>
        </section>
      </div>
    </Dialog>
  );
}
