import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { Button } from '../shell/controls.tsx';
import { useKeys } from '../shell/keys.ts';
import type { Report } from './report.ts';
import { ScoreChart } from './score-chart.tsx';
import './track.css';

interface TrackProps {
  readonly game: Game;
  readonly report: Report;
  readonly moment: number;
  onSeek(moment: number): void;
  /** To a decision, which is then brought into sight. */
  onJump(moment: number): void;
}

/** What takes the slider's place in a review: the chart, and the way from mistake to mistake. */
export function ReviewTrack({ onJump, ...chart }: TrackProps): VNode {
  const { report, moment } = chart;
  const previous = report.marks.findLast((mark) => mark.moment < moment);
  const next = report.marks.find((mark) => mark.moment > moment);
  useKeys((key) => {
    if (key !== 'n' && key !== 'p') return false;
    const mark = key === 'n' ? next : previous;
    if (mark) onJump(mark.moment);
    return true;
  });
  return (
    <>
      <ScoreChart {...chart} />
      <div class="mistake-buttons">
        <Button
          icon="left"
          label="Previous mistake"
          shortcut="p"
          disabled={!previous}
          onClick={() => onJump(previous!.moment)}
        >
          Mistake
        </Button>
        <Button
          icon="right"
          label="Next mistake"
          shortcut="n"
          disabled={!next}
          onClick={() => onJump(next!.moment)}
        >
          Mistake
        </Button>
      </div>
    </>
  );
}
