import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listOf } from '../../core/errors.ts';
import type { Replay } from '../../referee/replay.ts';
import { strongestBot } from '../../referee/seat.ts';
import { PAUSED_NOTE, shownSeats } from '../../referee/secrecy.ts';
import { Timeline } from '../../referee/timeline.ts';
import { SeatBoard, TruthBoard } from '../boards/index.tsx';
import { Ending } from '../play/ending.tsx';
import { usePlayedOut } from '../play/played-out.ts';
import { Costs, Decision, ReviewSummary } from '../review/review-panel.tsx';
import { ReviewTrack } from '../review/review-track.tsx';
import { useReview } from '../review/use-review.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert, Button, HomeLink } from '../shell/controls.tsx';
import { useKeys } from '../shell/keys.ts';
import { DownloadButton } from './download-button.tsx';
import { Moves } from './moves.tsx';
import { goOnWith, NothingToShow } from './paused.tsx';
import { PlayOnDialog } from './play-on.tsx';
import { Transport } from './transport.tsx';
import { type Start, useViewing } from './use-viewing.ts';
import { Viewpoints } from './viewpoints.tsx';
import './replay.css';

export interface ViewerProps extends Start {
  /** From `parseReplay` or `recordReplay`. */
  readonly replay: Replay;
  /** More buttons for the toolbar. */
  readonly children?: ComponentChildren;
  /** More about a moment of this replay. */
  details?(moment: number): ComponentChildren;
}

export interface Opening extends ViewerProps {
  /** For a game that a bot played on: which, and from where. */
  readonly note?: string;
}

interface ScreenProps extends Opening {
  /** `left` is the place to come back to. */
  onPlayedOn(left: Opening, next: Opening): void;
  onBack(): void;
}

export function ReplayScreen(props: ScreenProps): VNode {
  const timeline = useMemo(() => Timeline.open(props.replay, CATALOG), []);
  const allowed = shownSeats(timeline.game, props.replay);
  if (allowed?.length === 0) return <NothingToShow timeline={timeline} />;
  return <Shown {...props} {...(allowed && { seat: allowed[0], review: null })} {...{ timeline, allowed }} />;
}

interface ShownProps extends ScreenProps {
  readonly timeline: Timeline;
  /** In a paused game: the only seats whose views may be shown. No bot reviews it or plays on in it. */
  readonly allowed: readonly number[] | undefined;
}

function Shown(props: ShownProps): VNode {
  const { replay, timeline, allowed, note, children } = props;
  const doubt = useMemo(() => timeline.verify(), []);
  const options = useMemo(() => timeline.at(0).state.options, []);
  const { game, moves } = timeline;
  const names = replay.seats;
  const viewing = useViewing(timeline, props);
  const { moment, viewpoint, seat, reviewSeat, jump, toggleReview } = viewing;
  const [isHandingOver, setHandingOver] = useState(false);
  const review = useReview(replay, reviewSeat);
  const { report } = review;
  const [isOverlaid, setOverlaid] = useState(false);
  const champions = names.map(() => strongestBot(game).name);
  const champion = usePlayedOut(timeline.setup, timeline.seed, champions, isOverlaid);
  const isLast = moment === moves.length;
  const outcome = isLast ? timeline.outcome : null;
  // A forfeit leaves a position that somebody else can take up.
  const canPlayOn = !outcome || outcome.forfeit !== undefined;

  const handOver = (): void => {
    viewing.setPlaying(false);
    setHandingOver(true);
  };
  useKeys((key) => {
    if (allowed) return false;
    if (key === 'r' && game.review) toggleReview();
    else if (key === 'enter' && canPlayOn) handOver();
    else return false;
    return true;
  });

  const shared = { game, options, names, outcome };
  const notes = (
    <>
      {doubt && <Alert>This file is not as it was played: {doubt}.</Alert>}
      {champion instanceof Error && <Alert>The champion could not play: {champion.message}.</Alert>}
      {isOverlaid && !champion && <p class="dim">The champion is playing this seed…</p>}
      {note && (
        <div class="played-on">
          <p class="dim">{note}</p>
          <Button icon="undo" onClick={props.onBack}>
            Back to the game before
          </Button>
        </div>
      )}
      {reviewSeat !== undefined && (
        <ReviewSummary {...review} timeline={timeline} seat={reviewSeat} onSeat={viewing.setReviewSeat} />
      )}
      {report && <Decision {...{ timeline, report, moment }} />}
      {outcome && <Ending {...shared} outcome={outcome} />}
      {allowed && <p class="dim">{PAUSED_NOTE}</p>}
      {isLast && !outcome && !doubt && <p class="dim">The game was saved here, unfinished.</p>}
      {report && <Costs {...{ timeline, report, moment }} onJump={jump} />}
      <Moves {...{ replay, moves, moment, seat }} findings={report?.findings} onSeek={viewing.seek} />
    </>
  );
  return (
    <div ref={viewing.screen} class={`screen viewer ${report ? 'reviewed' : ''}`}>
      <div class="toolbar">
        <HomeLink />
        <h1>{game.title}</h1>
        <span class="dim seed">
          {listOf(names, 'and')}, seed {replay.seed}
        </span>
        <Viewpoints
          {...{ game, viewpoint, isOverlaid, allowed }}
          onChange={viewing.setViewpoint}
          onOverlay={setOverlaid}
        />
        <div class="tools">
          {game.review && !allowed && (
            <Button shortcut="r" pressed={reviewSeat !== undefined} onClick={toggleReview}>
              Review
            </Button>
          )}
          {allowed ? (
            <Button
              kind="primary"
              disabled={moves.at(-1)?.turn !== (replay.actions.length || undefined)}
              onClick={() => goOnWith(timeline)}
            >
              Continue
            </Button>
          ) : (
            <Button
              icon="fork"
              label="Play on from here"
              shortcut="Enter"
              disabled={!canPlayOn}
              onClick={handOver}
            >
              Play on
            </Button>
          )}
          <DownloadButton game={game} replay={() => replay} />
          {children}
        </div>
      </div>
      {viewpoint === 'truth' ? (
        <TruthBoard
          {...shared}
          isReplay
          truth={timeline.truths[moment]!}
          step={moves[moment - 1]}
          overlay={isOverlaid && champion instanceof Timeline ? champion.truths : undefined}
        >
          {notes}
        </TruthBoard>
      ) : (
        <SeatBoard
          {...shared}
          isReplay
          seat={viewpoint}
          sights={timeline.sights(viewpoint)}
          count={moment + 1}
          hint={viewpoint === reviewSeat ? report?.findings.get(moment)?.better?.action : undefined}
        >
          {notes}
        </SeatBoard>
      )}
      {props.details?.(moment)}
      <Transport
        moment={moment}
        last={moves.length}
        wantsToPlay={viewing.wantsToPlay}
        onSeek={viewing.setMoment}
        onPlay={viewing.setPlaying}
      >
        {report && <ReviewTrack {...{ game, report, moment }} onSeek={viewing.seek} onJump={jump} />}
      </Transport>
      {isHandingOver && (
        <PlayOnDialog
          {...{ timeline, moment }}
          onPlayed={(played, told) =>
            props.onPlayedOn(
              { replay, moment, seat, review: reviewSeat?.toString(), autoplay: false },
              { replay: played, moment, seat, autoplay: true, note: told },
            )
          }
          onClose={() => setHandingOver(false)}
        />
      )}
    </div>
  );
}
