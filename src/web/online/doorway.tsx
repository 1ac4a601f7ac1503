import type { VNode } from 'preact';
import { printSetting } from '../play/game-choice.ts';
import { Button, Rules } from '../shell/controls.tsx';
import { submitting } from '../shell/forms.tsx';
import { href } from '../shell/router.ts';
import { labelOf } from '../shell/words.ts';
import { LinkField, SpectatorsLink } from './links.tsx';
import { NameField, useName } from './name-field.tsx';
import { LineTrouble, type RoomProps } from './presence.tsx';
import { newToken, type SeatKey } from './seat-keys.ts';

interface DoorwayProps extends RoomProps {
  /** The other seat's, where the invitation is opened in the browser that made it. */
  readonly earlierKey?: SeatKey;
  onSit(key: SeatKey): void;
}

/** What an invitation opens. */
export function Doorway({ game, room, id, client, earlierKey, onSit }: DoorwayProps): VNode {
  const [name, setName] = useName();
  const free = game.seats[room.players.indexOf(null)]!;
  return (
    <div class="page narrow stack">
      <h1>
        <bdi>{room.players.find(Boolean)?.name}</bdi> invites you to {game.title}
      </h1>
      <LineTrouble client={client} />
      <form class="card stack" onSubmit={submitting(() => onSit({ room: id, token: newToken(), name }))}>
        <NameField name={name} onChange={setName} />
        <div class="row">
          <Button kind="primary" icon="play" submits>
            Play as {labelOf(free.name)}
          </Button>
          <Button icon="eye" href={href(['room', id], { watch: '1' })}>
            Only watch
          </Button>
          {earlierKey && <Button onClick={() => onSit(earlierKey)}>Back to my own seat</Button>}
        </div>
      </form>
      <RoomRules game={game} room={room} />
    </div>
  );
}

/** Until the second player comes. Only the first has the `invitation`. */
export function WaitingRoom({ game, room, id, client, invitation }: RoomProps): VNode {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <div class="page narrow stack">
      <h1>{game.title} online</h1>
      <LineTrouble client={client} />
      <div class="card stack">
        <p class="awaiting" role="status">
          <img src="./icon.svg" alt="" width="36" height="36" />
          The game starts as soon as a second player takes a seat.
        </p>
        {invitation && (
          <LinkField
            isMain
            label="Invitation"
            note="The first to accept it plays against you."
            link={href(['room', id, invitation])}
          />
        )}
        <SpectatorsLink id={id} />
        {isLocal && (
          <p class="dim">
            These links work on this computer only. For others, serve again with <code>--host 0.0.0.0</code>{' '}
            and invite from the network address that it prints.
          </p>
        )}
      </div>
      <RoomRules game={game} room={room} />
    </div>
  );
}

function RoomRules({ game, room }: Pick<RoomProps, 'game' | 'room'>): VNode {
  const options = Object.entries(room.options).map(([name, value]) => `${name} = ${printSetting(value)}`);
  return (
    <section class="card stack">
      <h2>The rules</h2>
      <Rules game={game} />
      <small class="dim">In this game: {options.join(', ')}</small>
    </section>
  );
}
