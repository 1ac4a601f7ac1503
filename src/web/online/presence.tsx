import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { capitalized, plural } from '../../core/text.ts';
import type { RoomState } from '../../server/messages.ts';
import { Alert } from '../shell/controls.tsx';
import { labelOf } from '../shell/words.ts';
import type { RoomClient } from './room-client.ts';

export interface RoomProps {
  readonly game: Game;
  readonly room: RoomState;
  readonly id: string;
  readonly client: RoomClient;
  /** From the address, where that has one. */
  readonly invitation?: string;
}

/** Whose turn it is, who is there, and what has gone wrong. */
export function Presence({ game, room, client, invitation }: RoomProps): VNode {
  const { replay, refusal, toMove } = client.known;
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
    <>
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
      {refusal && <Alert>{capitalized(refusal)}.</Alert>}
      <LineTrouble client={client} />
    </>
  );
}

export function LineTrouble({ client }: { readonly client: RoomClient }): VNode | null {
  return client.isConnected ? null : (
    <Alert>{client.farewell ?? 'The connection is lost. Calling again…'}</Alert>
  );
}
