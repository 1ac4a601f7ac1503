import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { strongestBot } from '../../referee/seat.ts';
import { describeSave, dropSave, readSave, type SavedGame, savedGames } from '../play/saves.ts';
import { CATALOG } from '../shell/catalog.ts';
import { ConfirmDialog } from '../shell/confirm.tsx';
import { Button } from '../shell/controls.tsx';
import { Icon } from '../shell/icons.tsx';
import { href } from '../shell/router.ts';

interface ShelfProps {
  onPick(): void;
  onOpen(name: string, file: Blob): void;
}

const titleOf = (game: string): string => CATALOG.games.find(({ id }) => id === game)?.title ?? game;

/** Where a replay can come from: a file, the champions, or a game that was played here. */
export function Shelf({ onPick, onOpen }: ShelfProps): VNode {
  const saves = savedGames();
  const [unwanted, setUnwanted] = useState<SavedGame>();
  return (
    <div class="page narrow stack">
      <h1>Replays</h1>
      <div class="drop-zone">
        <Icon name="open" />
        <h2>Drop a replay here</h2>
        <p class="dim">
          One that you downloaded, or that <code>karst run --replays DIR</code> wrote. It stays on your
          machine.
        </p>
        <Button kind="primary" onClick={onPick}>
          Choose a file
        </Button>
      </div>
      <section class="card stack">
        <h2>Watch a champion</h2>
        <div class="row">
          {CATALOG.games.map((game) => (
            <Button
              key={game.id}
              icon="play"
              href={href(['play', game.id], {
                players: game.seats.map(() => strongestBot(game).name).join(),
              })}
            >
              {game.title}
            </Button>
          ))}
        </div>
      </section>
      {saves.length > 0 && (
        <section class="card stack">
          <h2>Played in this browser</h2>
          <ul class="saves">
            {saves.map((saved) => (
              <li key={saved.link}>
                <span>
                  <b>{titleOf(saved.game)}</b> <span class="dim">{describeSave(saved)}</span>
                </span>
                {!saved.isOver && <Button href={saved.link}>Continue</Button>}
                <Button onClick={() => onOpen('the saved game', new Blob([readSave(saved.link) ?? '']))}>
                  Watch
                </Button>
                <Button kind="quiet" icon="close" label="Remove" onClick={() => setUnwanted(saved)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {unwanted && (
        <ConfirmDialog
          question="Remove this game from the browser?"
          label="Remove it"
          cancelLabel="Keep it"
          onConfirm={() => dropSave(unwanted.link)}
          onClose={() => setUnwanted(undefined)}
        >
          {titleOf(unwanted.game)}, {describeSave(unwanted)}.
        </ConfirmDialog>
      )}
    </div>
  );
}
