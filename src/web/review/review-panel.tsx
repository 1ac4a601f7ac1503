import type { VNode } from 'preact';
import { capitalized, formatNumber } from '../../core/text.ts';
import { formatLoss } from '../../referee/review/values.ts';
import type { Timeline } from '../../referee/timeline.ts';
import { Alert, Button, TextButton } from '../shell/controls.tsx';
import { Segments } from '../shell/forms.tsx';
import { labelOf } from '../shell/words.ts';
import { GradeSign, nameOfMark, toneOf } from './grade.tsx';
import type { Report } from './report.ts';
import type { ReviewState } from './use-review.ts';

interface SummaryProps extends ReviewState {
  readonly timeline: Timeline;
  readonly seat: number;
  /** Undefined ends the review. */
  onSeat(seat: number | undefined): void;
}

/** Whose review it is, and how far it has got or what it found. */
export function ReviewSummary({ timeline, seat, percent, report, error, onSeat }: SummaryProps): VNode {
  const { game } = timeline;
  return (
    <section class="review-card review-summary" aria-label="Review">
      <header>
        <h2>Review</h2>
        {game.seats.length > 1 && (
          <Segments
            label="Seat to review"
            choices={game.seats.map(({ name }, value) => ({ value, label: labelOf(name) }))}
            value={seat}
            onChange={onSeat}
          />
        )}
      </header>
      <p role="status">{report?.summary ?? (error === undefined && 'Weighing the moves…')}</p>
      {error !== undefined && <Alert>The review failed: {error}.</Alert>}
      {percent !== undefined && (
        <div class="review-progress">
          <progress aria-label="Share reviewed" value={percent} max={100} />
          <Button onClick={() => onSeat(undefined)}>Cancel</Button>
        </div>
      )}
    </section>
  );
}

interface ReportProps {
  readonly timeline: Timeline;
  readonly report: Report;
  readonly moment: number;
}

/** The decision that is about to be taken. The card stays between decisions, so that nothing below it jumps. */
export function Decision({ timeline, report, moment }: ReportProps): VNode | null {
  const finding = report.findings.get(moment);
  const move = timeline.moves[moment];
  if (!move) return null;
  if (!finding) {
    return (
      <section class="review-card decision" aria-label="This decision">
        <p class="dim">
          {move.seat === report.seat
            ? `This step is part of turn ${formatNumber(move.turn)}, which is judged as a whole.`
            : `It is the turn of ${timeline.replay.seats[move.seat]}, as ${timeline.game.seats[move.seat]!.name}.`}
        </p>
      </section>
    );
  }
  const { turn, verdict, heading, played, better, why } = finding;
  return (
    <section class="review-card decision" aria-label="This decision" style={{ '--tone': toneOf(verdict) }}>
      <h3>
        <GradeSign grade={verdict} /> {heading}
      </h3>
      <dl>
        <dt>Turn {formatNumber(turn)}</dt>
        <dd>{capitalized(played)}</dd>
        {better && (
          <>
            <dt class="better">Better</dt>
            <dd class="better">{capitalized(better.words)}</dd>
          </>
        )}
      </dl>
      <p>{why}</p>
    </section>
  );
}

/** Where the score went: the costliest turns, and each kind of mistake. */
export function Costs(props: ReportProps & { onJump(moment: number): void }): VNode | null {
  const { timeline, report, moment, onJump } = props;
  const { highlights, kinds } = report;
  const loss = (cost: number): string => formatLoss(timeline.game.review!, cost);
  if (highlights.length + kinds.length === 0) return null;
  return (
    <section class="review-card costs" aria-label="What it cost">
      {highlights.length > 0 && <h3>The costliest turns</h3>}
      <ul>
        {highlights.map(({ moment: at, turn, verdict, cost }) => (
          <li key={at} aria-current={at === moment}>
            <GradeSign grade={verdict} />
            <TextButton onClick={() => onJump(at)}>
              Turn {formatNumber(turn)}, {nameOfMark(verdict)}
            </TextButton>
            <span>{loss(cost)}</span>
          </li>
        ))}
      </ul>
      {kinds.length > 0 && <h3>By kind of mistake</h3>}
      <ul>
        {kinds.map(({ kind, about, count, lost, moment: at }) => (
          <li key={kind}>
            <TextButton onClick={() => onJump(at)}>
              {about}
              {count > 1 && ` (${formatNumber(count)})`}
            </TextButton>
            <span>{loss(lost)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
