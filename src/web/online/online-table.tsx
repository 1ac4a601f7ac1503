import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Sight } from '../../core/presenter.ts';
import { capitalized } from '../../core/text.ts';
import { Timeline } from '../../referee/timeline.ts';
import { SeatBoard, TruthBoard } from '../boards/index.tsx';
import { Ending } from '../play/ending.tsx';
import { HelpDialog } from '../play/help.tsx';
import { downloadReplay } from '../replay/files.ts';
import { openReplay } from '../replay/open.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { CATALOG } from '../shell/catalog.ts';
import { Button, Dialog, Waiting } from '../shell/controls.tsx';
import { useKeys } from '../shell/keys.ts';
import { SpectatorsLink } from './doorway.tsx';
import { Presence, type RoomProps } from './presence.tsx';

export function OnlineTable(props: RoomProps): VNode {
  const { game, id, room, client } = props;
  const [dialog, setDialog] = useState<'help' | 'share' | 'resign'>();
  const close = (): void => setDialog(undefined);
  useKeys((key) => {
    if (key === '?') setDialog('help');
    return key === '?';
  });
  const role = room.you === null ? 'You are watching' : `You play ${capitalized(game.seats[room.you]!.name)}`;
  return (
    <div class="screen">
      <div class="toolbar">
        <h1>{game.title}</h1>
        <span class="dim seed">{role}</span>
        <div class="tools">
          <Button icon="link" onClick={() => setDialog('share')}>
            Share
          </Button>
          {room.you !== null && (
            <Button
              icon="flag"
              disabled={!!client.known.replay || !client.isConnected}
              onClick={() => setDialog('resign')}
            >
              Resign
            </Button>
          )}
          <Button kind="quiet" icon="help" label="How to play" onClick={() => setDialog('help')} />
        </div>
      </div>
      {client.isCaughtUp ? (
        <Board key={room.round} {...props} />
      ) : (
        <Waiting>Catching up with the game…</Waiting>
      )}
      {dialog === 'help' && <HelpDialog game={game} options={room.options} onClose={close} />}
      {dialog === 'share' && (
        <Dialog title="Let others watch" onClose={close}>
          <SpectatorsLink id={id} />
        </Dialog>
      )}
      {dialog === 'resign' && (
        <Dialog title="Give up this game?" onClose={close}>
          <div class="row">
            <Button
              kind="primary"
              icon="flag"
              onClick={() => {
                client.ask('resign');
                close();
              }}
            >
              Give up
            </Button>
            <Button onClick={close}>Play on</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Board(props: RoomProps): VNode {
  const { game, room, client } = props;
  const { replay, sights } = client.known;
  const { options, you, players } = room;
  const shared = {
    game,
    options,
    names: players.map((player) => player!.name),
    outcome: replay?.outcome ?? null,
  };
  const truth = useMemo(() => replay && Timeline.open(replay, CATALOG).end().state.reveal(), [replay]);
  const seat = you ?? game.openSeat;
  const seen = sights as Sight[];
  const witness = you === null ? undefined : { seat: you, sights: seen };

  const notes = (
    <>
      <Presence {...props} />
      {replay?.outcome && (
        <Ending {...shared} outcome={replay.outcome} witness={witness}>
          {you !== null && (
            <Button
              kind="primary"
              icon="again"
              disabled={players[you]!.wantsAgain || !client.isConnected}
              onClick={() => client.ask('again')}
            >
              Swap sides and play again
            </Button>
          )}
          {you !== null && game.review && <ReviewButton seat={you} replay={() => replay} />}
          <Button icon="eye" onClick={() => openReplay(replay)}>
            Replay
          </Button>
          <Button icon="download" onClick={() => downloadReplay(replay)}>
            Download
          </Button>
        </Ending>
      )}
    </>
  );
  if (truth) {
    return (
      <TruthBoard {...shared} truth={truth}>
        {notes}
      </TruthBoard>
    );
  }
  if (seat === undefined) {
    return (
      <div class="card stack">
        <p>Each player has secrets in this game, so it is shown once it is over.</p>
        {notes}
      </div>
    );
  }
  return (
    <SeatBoard
      {...shared}
      seat={seat}
      sights={seen}
      onAction={you === null ? undefined : (action) => client.move(action)}
    >
      {notes}
    </SeatBoard>
  );
}
