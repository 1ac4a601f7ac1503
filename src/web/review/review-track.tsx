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
  // The letters are for keyboards on which a bracket needs Alt.
  const ways = [
    {
      keys: ['[', 'p'],
      icon: 'left',
      label: 'Previous mistake',
      mark: report.marks.findLast((mark) => mark.moment < moment),
    },
    {
      keys: [']', 'n'],
      icon: 'right',
      label: 'Next mistake',
      mark: report.marks.find((mark) => mark.moment > moment),
    },
  ] as const;
  useKeys((pressed) => {
    const way = ways.find(({ keys }) => keys.some((key) => key === pressed));
    if (way?.mark) onJump(way.mark.moment);
    return way !== undefined;
  });
  return (
    <>
      <ScoreChart {...chart} />
      <div class="mistake-buttons">
        {ways.map(({ keys: [key], mark, ...look }) => (
          <Button key={key} {...look} shortcut={key} disabled={!mark} onClick={() => onJump(mark!.moment)}>
            Mistake
          </Button>
        ))}
      </div>
    </>
  );
}
