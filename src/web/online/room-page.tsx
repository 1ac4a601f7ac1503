import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Waiting } from '../shell/controls.tsx';
import { useRedraw, useTitle } from '../shell/hooks.ts';
import { href, type PageProps } from '../shell/router.ts';
import { serverOffers } from '../shell/server.ts';
import { Doorway, WaitingRoom } from './doorway.tsx';
import { OnlineTable } from './online-table.tsx';
import { RoomClient } from './room-client.ts';
import { keepKey, keyOfTab, type SeatKey, storedKeys } from './seat-keys.ts';

/**
 * `#/room/ROOM/INVITATION` is for the players, and `#/room/ROOM` for spectators. Both lead a player back to their
 * seat, unless `?watch` follows. `?seat=TOKEN` does so in another browser.
 */
export default function RoomPage({ args: [id, linked], query }: PageProps): VNode {
  if (!id || !serverOffers('online')) throw new InputError('There is no online game at this address.');
  const [key, setKey] = useState(() => keyInLink(id, query) ?? keyOfTab(id));
  const invitation = linked ?? key?.invitation;
  const earlierKey = useMemo(
    () => (query.has('watch') ? undefined : storedKeys().find(({ room }) => room === id)),
    [],
  );
  const client = useClient(id, invitation, key);
  const { room, known, farewell } = client;
  const hasBegun = room?.players.every(Boolean) ?? false;

  const sit = (taken: SeatKey): void => {
    keepKey(taken);
    setKey(taken);
  };
  // A player who closed the tab and follows the link again is back in the seat without a question.
  const isReturning = (hasBegun || !linked) && !key && earlierKey !== undefined;
  useLayoutEffect(() => {
    if (isReturning) sit(earlierKey);
  }, [isReturning]);
  const ownName = typeof room?.you === 'number' ? room.players[room.you]?.name : undefined;
  useLayoutEffect(() => {
    if (key && ownName && query.has('seat')) keepKey({ ...key, name: ownName });
  }, [ownName]);

  const game = room && CATALOG.find(room.game);
  const isMyTurn = hasBegun && !known.replay && known.toMove === room?.you;
  useTitle(`${isMyTurn ? 'Your turn · ' : ''}${game?.title ?? 'Play'} online`);

  if (farewell !== undefined && !known.replay) throw new InputError(farewell);
  if (!room || !game || isReturning) return <Waiting>Calling the server…</Waiting>;
  const shared = { game, room, id, client, invitation, token: key?.token };
  if (hasBegun) return <OnlineTable {...shared} />;
  if (room.you !== null || !invitation) return <WaitingRoom {...shared} />;
  if (key) throw new InputError('This invitation is not whole. Ask for the link again.');
  return <Doorway {...shared} earlierKey={earlierKey} onSit={sit} />;
}

/** The token leaves the address bar at once, as others may see that or be sent it. */
function keyInLink(room: string, query: URLSearchParams): SeatKey | undefined {
  const token = query.get('seat');
  if (token === null) return undefined;
  const key = { room, token, name: '' };
  history.replaceState({ seatKey: key }, '', href(['room', room]));
  return key;
}

function useClient(room: string, invitation: string | undefined, key: SeatKey | undefined): RoomClient {
  const redraw = useRedraw();
  const client = useMemo(() => {
    const claim = key && invitation ? { invitation, name: key.name } : undefined;
    return new RoomClient({ room, token: key?.token, claim }, redraw);
  }, [key]);
  useLayoutEffect(() => {
    client.connect();
    return () => client.close();
  }, [client]);
  return client;
}
