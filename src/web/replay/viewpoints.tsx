import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { useBoard } from '../boards/index.tsx';
import { Button } from '../shell/controls.tsx';
import { Segments } from '../shell/forms.tsx';
import { useKeys } from '../shell/keys.ts';
import { labelOf } from '../shell/words.ts';

export type Viewpoint = number | 'truth';

interface ViewpointsProps {
  readonly game: Game;
  readonly viewpoint: Viewpoint;
  /** In a paused game, the only seats that may be chosen. */
  readonly allowed?: readonly number[];
  /** Whether the champion's walk is laid over the truth. */
  readonly isOverlaid: boolean;
  onChange(viewpoint: Viewpoint): void;
  onOverlay(isOverlaid: boolean): void;
}

export function Viewpoints({
  game,
  viewpoint,
  allowed,
  isOverlaid,
  onChange,
  onOverlay,
}: ViewpointsProps): VNode {
  const choices = [
    ...game.seats.map(({ name }, seat) => ({ value: seat, label: `${labelOf(name)}'s view` })),
    { value: 'truth' as const, label: 'Whole truth' },
  ].filter(({ value }) => allowed?.some((seat) => seat === value) ?? true);
  useKeys((key) => {
    if (key !== 'v') return false;
    const next = choices.findIndex(({ value }) => value === viewpoint) + 1;
    onChange(choices[next % choices.length]!.value);
    return true;
  });
  return (
    <div class="row viewpoints">
      {useBoard(game)?.overlays && !allowed && (
        <Button
          pressed={isOverlaid && viewpoint === 'truth'}
          onClick={() => {
            onOverlay(!isOverlaid || viewpoint !== 'truth');
            onChange('truth');
          }}
        >
          Champion's walk
        </Button>
      )}
      <Segments<Viewpoint> label="Viewpoint" choices={choices} value={viewpoint} onChange={onChange} />
    </div>
  );
}
