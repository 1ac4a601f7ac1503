import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Waiting } from '../shell/controls.tsx';
import { useRedraw, useTitle } from '../shell/hooks.ts';
import type { PageProps } from '../shell/router.ts';
import { serverOffers } from '../shell/server.ts';
import { Doorway, WaitingRoom } from './doorway.tsx';
import { OnlineTable } from './online-table.tsx';
import { RoomClient } from './room-client.ts';
import { keepKey, keyOfTab, type SeatKey, storedKeys } from './seat-keys.ts';

/** `#/room/ROOM/INVITATION` is for the players, and `#/room/ROOM` for spectators. */
export default function RoomPage({ args: [id, invitation] }: PageProps): VNode {
  if (!id || !serverOffers('online')) throw new InputError('There is no online game at this address.');
  const [key, setKey] = useState(() => keyOfTab(id));
  const earlierKey = useMemo(
    () => (invitation ? storedKeys().find(({ room }) => room === id) : undefined),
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
  const isReturning = hasBegun && !key && earlierKey !== undefined;
  useLayoutEffect(() => {
    if (isReturning) sit(earlierKey);
  }, [isReturning]);

  const game = room && CATALOG.find(room.game);
  const isMyTurn = hasBegun && !known.replay && known.toMove === room?.you;
  useTitle(`${isMyTurn ? 'Your turn · ' : ''}${game?.title ?? 'Play'} online`);

  if (farewell !== undefined && !known.replay) throw new InputError(farewell);
  if (!room || !game || isReturning) return <Waiting>Calling the server…</Waiting>;
  const shared = { game, room, id, client, invitation };
  if (hasBegun) return <OnlineTable {...shared} />;
  if (room.you !== null || !invitation) return <WaitingRoom {...shared} />;
  if (key) throw new InputError('This invitation is not whole. Ask for the link again.');
  return <Doorway {...shared} earlierKey={earlierKey} onSit={sit} />;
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
