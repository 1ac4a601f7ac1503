import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listOf } from '../../core/errors.ts';
import type { Replay } from '../../referee/replay.ts';
import { strongestBot } from '../../referee/seat.ts';
import { Timeline } from '../../referee/timeline.ts';
import { SeatBoard, TruthBoard, useBoard } from '../boards/index.tsx';
import { Ending } from '../play/ending.tsx';
import { usePlayedOut } from '../play/played-out.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert, Button } from '../shell/controls.tsx';
import { Segments } from '../shell/forms.tsx';
import { prefersStillness } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { labelOf } from '../shell/words.ts';
import { downloadReplay } from './files.ts';
import { Moves } from './moves.tsx';
import { Transport } from './transport.tsx';
import './replay.css';

interface ViewerProps {
  /** From `parseReplay` or `recordReplay`. */
  readonly replay: Replay;
  readonly autoplay?: boolean;
  /** The seat whose view it opens with, instead of the whole truth. */
  readonly seat?: number;
  /** More buttons for the toolbar. */
  readonly children?: ComponentChildren;
}

/** A whole screen. It starts afresh when it is given another replay object. */
export function ReplayViewer(props: ViewerProps): VNode {
  return <Viewer key={props.replay} {...props} />;
}

type Viewpoint = number | 'truth';

function Viewer({ replay, autoplay = false, seat, children }: ViewerProps): VNode {
  const timeline = useMemo(() => Timeline.open(replay, CATALOG), []);
  const doubt = useMemo(() => timeline.verify(), []);
  const options = useMemo(() => timeline.at(0).state.options, []);
  const { game, moves } = timeline;
  const names = replay.seats;
  const [moment, setMoment] = useState(0);
  const [viewpoint, setViewpoint] = useState<Viewpoint>(seat ?? 'truth');
  const [isOverlaid, setOverlaid] = useState(false);
  const champions = names.map(() => strongestBot(game).name);
  const champion = usePlayedOut(timeline.setup, timeline.seed, champions, isOverlaid);
  const canOverlay = useBoard(game)?.overlays;

  const viewpoints = [
    ...game.seats.map(({ name }, seat) => ({ value: seat, label: `${labelOf(name)}'s view` })),
    { value: 'truth' as const, label: 'Whole truth' },
  ];
  useKeys((key) => {
    if (key !== 'v') return false;
    const next = viewpoints.findIndex(({ value }) => value === viewpoint) + 1;
    setViewpoint(viewpoints[next % viewpoints.length]!.value);
    return true;
  });

  const isLast = moment === moves.length;
  const outcome = isLast ? timeline.outcome : null;
  const shared = { game, options, names, outcome };
  const notes = (
    <>
      {doubt && <Alert>This file is not as it was played: {doubt}.</Alert>}
      {champion instanceof Error && <Alert>The champion could not play: {champion.message}.</Alert>}
      {isOverlaid && !champion && <p class="dim">The champion is playing this seed…</p>}
      {outcome && <Ending {...shared} outcome={outcome} />}
      {isLast && !outcome && !doubt && <p class="dim">The game was saved here, unfinished.</p>}
      <Moves {...{ replay, moves, moment }} seat={viewpoint === 'truth' ? undefined : viewpoint} />
    </>
  );
  return (
    <div class="screen viewer">
      <div class="toolbar">
        <h1>{game.title}</h1>
        <span class="dim seed">
          {listOf(names, 'and')}, seed {replay.seed}
        </span>
        <div class="row viewpoints">
          {canOverlay && (
            <Button
              pressed={isOverlaid && viewpoint === 'truth'}
              onClick={() => {
                setOverlaid(!isOverlaid || viewpoint !== 'truth');
                setViewpoint('truth');
              }}
            >
              Champion's walk
            </Button>
          )}
          <Segments<Viewpoint>
            label="Viewpoint"
            choices={viewpoints}
            value={viewpoint}
            onChange={setViewpoint}
          />
        </div>
        <div class="tools">
          <Button
            kind="quiet"
            icon="download"
            label="Download the replay"
            onClick={() => downloadReplay(replay)}
          />
          {children}
        </div>
      </div>
      {viewpoint === 'truth' ? (
        <TruthBoard
          {...shared}
          truth={timeline.truths[moment]!}
          step={moves[moment - 1]}
          overlay={isOverlaid && champion instanceof Timeline ? champion.truths : undefined}
        >
          {notes}
        </TruthBoard>
      ) : (
        <SeatBoard {...shared} seat={viewpoint} sights={timeline.sights(viewpoint)} count={moment + 1}>
          {notes}
        </SeatBoard>
      )}
      <Transport
        moment={moment}
        last={moves.length}
        autoplay={autoplay && !prefersStillness()}
        onSeek={setMoment}
      />
    </div>
  );
}
