import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { capitalized, plural } from '../../core/text.ts';
import type { RoomState } from '../../server/messages.ts';
import { Alert, Button } from '../shell/controls.tsx';
import { labelOf } from '../shell/words.ts';
import type { RoomClient } from './room-client.ts';
import './online.css';

export interface RoomProps {
  readonly game: Game;
  readonly room: RoomState;
  readonly id: string;
  readonly client: RoomClient;
  /** From the address, where that has one. */
  readonly invitation?: string;
  /** What holds this tab's seat. */
  readonly token?: string;
}

/** Whose turn it is, and who is there. */
export function Presence({ game, room, client, invitation }: RoomProps): VNode {
  const { replay, toMove } = client.known;
  const players = room.players.map((player) => player!);
  const hasPoints = players.some(({ points }) => points > 0);

  function status(): string {
    if (!replay) return toMove === room.you ? 'Your turn.' : `${players[toMove]!.name} is to move.`;
    const eager = players.findIndex(({ wantsAgain }) => wantsAgain);
    if (eager < 0) return 'The game is over.';
    return eager === room.you
      ? `Waiting for ${players[1 - eager]!.name}.`
      : `${players[eager]!.name} wants to play again.`;
  }

  return (
    <div class={!replay && toMove === room.you ? 'presence mine' : 'presence'}>
      <p role="status">{status()}</p>
      {players.map(({ name, isHere, points }, seat) => (
        <p key={seat} aria-live="polite">
          <span class="dim">{labelOf(game.seats[seat]!.name)}:</span> {name}
          {hasPoints && `, ${plural(points, 'point')}`} {!isHere && <b class="away">away, seat kept</b>}
        </p>
      ))}
      {room.spectators > 0 && <p class="dim">{plural(room.spectators, 'spectator')}</p>}
      {invitation !== undefined && room.you === null && (
        <p class="dim">Both seats were taken before you came.</p>
      )}
    </div>
  );
}

export function LineTrouble({ client }: { readonly client: RoomClient }): VNode | null {
  return client.isConnected ? null : (
    <Alert>{client.farewell ?? 'The connection is lost. Calling again…'}</Alert>
  );
}

/** What has gone wrong at the table, and what becomes of a move that is made meanwhile. */
export function TableTrouble({ game, room, client }: RoomProps): VNode {
  const { refusal, sights } = client.known;
  const view = sights.at(-1)?.view;
  const action = client.waitingMove;
  const words = action !== undefined && view && game.review?.describe?.(action, view, room.options);
  return (
    <>
      {refusal && <Alert>{capitalized(refusal)}.</Alert>}
      <LineTrouble client={client} />
      {action !== undefined && (
        <div class="hint">
          <Button onClick={() => client.takeBack()}>Take it back</Button>
          <p role="status">Your move is waiting{words ? `: ${words}` : ''}. Make another to change it.</p>
        </div>
      )}
    </>
  );
}
