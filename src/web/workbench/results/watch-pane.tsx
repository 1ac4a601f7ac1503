import { createPortal, type RefObject, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Timeline } from '../../../referee/timeline.ts';
import { openReplay } from '../../replay/open.ts';
import { ReplayViewer } from '../../replay/viewer.tsx';
import { Button, Waiting } from '../../shell/controls.tsx';
import { useLoaded } from '../../shell/hooks.ts';
import { RUNS_WITH_RECORDS } from '../runs/history.ts';
import { PlayedRun } from '../runs/played-run.ts';
import type { GameRecord } from '../runs/run.ts';
import type { RunProps } from './results.tsx';
import { TurnDetails } from './turn-details.tsx';
import './watch.css';

const WATCHING = 'watching';

interface WatchProps extends RunProps {
  /** Which of the run's games. */
  readonly index: number;
  /** Where the details of a turn go. */
  readonly detailsIn: RefObject<HTMLElement | null>;
}

/** One game of a run, in the place of the results. */
export function WatchPane(props: WatchProps): VNode {
  const { desk, version, index } = props;
  const { seed } = version.run!.games[index]!;
  const records = useLoaded(() => desk.history.recordsOf(version), version.id);
  const record = records?.[index];
  const pane = useRef<HTMLElement>(null);
  // The link that opened it is gone, and on a phone the pane is below the editor.
  useLayoutEffect(() => pane.current!.focus(), []);
  useEffect(() => void pane.current!.scrollIntoView({ block: 'nearest' }), [record]);
  useLayoutEffect(() => {
    // A step in the browser's history at the same address, so that Back returns to the results.
    if (history.state !== WATCHING) history.pushState(WATCHING, '');
    const { hash } = location;
    const back = (): void => {
      if (location.hash === hash && history.state !== WATCHING) desk.open({ name: 'results' });
    };
    addEventListener('popstate', back);
    return () => removeEventListener('popstate', back);
  }, []);
  const playAgain = (): void => {
    desk.draft.choose({ ...version.run!.choices, seeds: seed });
    void desk.run(version);
  };
  return (
    <section ref={pane} class="watch-pane" aria-label="Replay" tabIndex={-1}>
      <header class="pane-head">
        <Button kind="quiet" icon="left" onClick={() => desk.open({ name: 'results' })}>
          Results
        </Button>
        <h2>
          Version {version.number}, seed {seed}
        </h2>
        {!desk.isInEditor(version) && <small class="stale">The editor now has other code.</small>}
        <Button icon="play" onClick={() => void desk.run()}>
          Run
        </Button>
      </header>
      {!records && <Waiting>Fetching the game…</Waiting>}
      {record && <Watched {...props} record={record} />}
      {records && !record && (
        <div class="card stack">
          <p>
            This game's moves are no longer kept. There is room for those of the last {RUNS_WITH_RECORDS}{' '}
            runs, and in a very long run for its worst games.
          </p>
          <div class="row">
            <Button kind="primary" icon="play" onClick={playAgain}>
              Play version {version.number} on this seed again
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

function Watched({
  desk,
  version,
  index,
  record,
  detailsIn,
}: WatchProps & { readonly record: GameRecord }): VNode {
  const played = PlayedRun.of(version.run)!;
  const { seat, setup } = played;
  const game = played.run.games[index]!;
  const replay = useMemo(() => played.replayOf(game, record), []);
  const timeline = useMemo(() => new Timeline(replay, setup), []);
  const troubled = game.fault ? game.turns + 1 : (game.refusal?.turn ?? 0);
  const moment = useMemo(
    () => timeline.moves.findIndex((move) => move.turn >= troubled && move.seat === seat),
    [],
  );
  return (
    <ReplayViewer
      replay={replay}
      seat={seat}
      moment={moment < 0 ? timeline.moves.length : moment}
      review={setup.game.review && String(seat)}
      details={(now) =>
        createPortal(
          <TurnDetails {...{ desk, version, game, record, timeline }} moment={now} />,
          detailsIn.current!,
        )
      }
    >
      <Button
        kind="quiet"
        icon="screen"
        label="Show it on a page of its own"
        onClick={() => openReplay(replay)}
      />
    </ReplayViewer>
  );
}
