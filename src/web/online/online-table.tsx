import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Sight } from '../../core/presenter.ts';
import { capitalized } from '../../core/text.ts';
import { type Fate, fateOf } from '../../referee/fate.ts';
import type { Replay } from '../../referee/replay.ts';
import { Timeline } from '../../referee/timeline.ts';
import { SeatBoard, TruthBoard, useBoard } from '../boards/index.tsx';
import { Ending, headlineOf } from '../play/ending.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { downloadReplay } from '../replay/files.ts';
import { openReplay } from '../replay/open.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { CATALOG } from '../shell/catalog.ts';
import { ConfirmDialog } from '../shell/confirm.tsx';
import { Button, Dialog, Waiting } from '../shell/controls.tsx';
import { OwnLinks, SpectatorsLink } from './links.tsx';
import { Presence, type RoomProps, TableTrouble } from './presence.tsx';

const NO_SIGHTS: readonly Sight[] = [];

export function OnlineTable(props: RoomProps): VNode {
  const { game, id, room, client, token } = props;
  const { you, options, players } = room;
  const { replay, sights, toMove } = client.known;
  const [dialog, setDialog] = useState<'share' | 'resign'>();
  const close = (): void => setDialog(undefined);
  const board = useBoard(game);
  const names = players.map((player) => player!.name);
  const end = replay?.outcome && {
    fate: fateAt(props, replay),
    headline: headlineOf(board, { game, names, outcome: replay.outcome, firstLeg: replay.firstLeg }),
  };
  const isMine = toMove === you;
  return (
    <PlayScreen
      {...{ game, options }}
      seat={you ?? 0}
      sights={you === null || !client.isCaughtUp ? NO_SIGHTS : (sights as Sight[])}
      subtitle={you === null ? 'You are watching' : `You play ${capitalized(game.seats[you]!.name)}`}
      turn={
        end ? undefined : { text: isMine ? 'Your turn' : `${names[toMove]}'s turn`, isMine, chimes: true }
      }
      end={end ?? undefined}
      hidesTip={!client.isConnected}
      notices={<TableTrouble {...props} />}
      tools={
        <>
          <Button icon="link" onClick={() => setDialog('share')}>
            Share
          </Button>
          {you !== null && (
            <Button
              icon="flag"
              disabled={!!replay || !client.isConnected}
              onClick={() => setDialog('resign')}
            >
              Resign
            </Button>
          )}
        </>
      }
    >
      {client.isCaughtUp ? (
        <OnlineBoard key={room.round} {...props} />
      ) : (
        <Waiting>Catching up with the game…</Waiting>
      )}
      {dialog === 'share' && (
        <Dialog title="Links to this game" onClose={close}>
          <div class="stack">
            <SpectatorsLink id={id} />
            {token && you !== null && <OwnLinks id={id} token={token} />}
          </div>
        </Dialog>
      )}
      {dialog === 'resign' && (
        <ConfirmDialog
          question="Give up this game?"
          label="Give up"
          icon="flag"
          cancelLabel="Play on"
          onConfirm={() => client.ask('resign')}
          onClose={close}
        />
      )}
    </PlayScreen>
  );
}

function fateAt({ game, room: { you } }: RoomProps, { outcome, firstLeg }: Replay): Fate {
  return you === null ? 'even' : fateOf(game, outcome!, you, firstLeg);
}

function OnlineBoard(props: RoomProps): VNode {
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
      {replay?.outcome && (
        <Ending
          {...shared}
          outcome={replay.outcome}
          witness={witness}
          fate={fateAt(props, replay)}
          firstLeg={replay.firstLeg}
        >
          {you !== null && (
            <Button
              kind="primary"
              icon="again"
              disabled={players[you]!.wantsAgain || !client.isConnected}
              onClick={() => client.ask('again')}
            >
              {game.decidingSeat === undefined || replay.firstLeg
                ? 'Swap sides and play again'
                : 'Swap roles for the second game'}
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
      <Presence {...props} />
    </>
  );
  const revealsItself = useBoard(game)?.revealsAtEnd;
  if (truth && !(revealsItself && seat !== undefined)) {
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
        <TableTrouble {...props} />
        {notes}
      </div>
    );
  }
  return (
    <SeatBoard
      {...shared}
      seat={seat}
      sights={seen}
      truth={truth}
      hint={client.waitingMove}
      unsent={client.unsent?.draft}
      onUnsent={(draft) => client.draft(draft)}
      onAction={you === null ? undefined : (action) => client.move(action)}
    >
      {notes}
    </SeatBoard>
  );
}
