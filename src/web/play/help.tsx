import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import type { KeyHelp } from '../../core/presenter.ts';
import { useBoard } from '../boards/index.tsx';
import { Dialog, Rules } from '../shell/controls.tsx';
import './play.css';

interface HelpProps {
  readonly game: Game;
  readonly options: object;
  /** The page's own keys, listed after the board's. */
  readonly keys?: readonly KeyHelp[];
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function HelpDialog({ game, options, keys = [], children, onClose }: HelpProps): VNode {
  const board = useBoard(game);
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      <div class="stack">
        <Rules game={game} />
        <dl class="key-list">
          {[...(board?.keys(game, options) ?? []), ...keys, { keys: '?', does: 'this help' }].map(
            ({ keys, does }) => (
              <div key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{does}</dd>
              </div>
            ),
          )}
        </dl>
        {children}
        <small class="dim">{game.credit}</small>
      </div>
    </Dialog>
  );
}
