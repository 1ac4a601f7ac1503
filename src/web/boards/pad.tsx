import type { ComponentChildren, VNode } from 'preact';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../../core/grid.ts';
import { Button } from '../shell/controls.tsx';

const ICONS = { N: 'up', E: 'right', S: 'down', W: 'left' } as const;

interface PadProps {
  onPress(direction: Direction): void;
  /** Whether a second press in quick succession is meant, as it is when each takes a plain step. */
  readonly repeats?: boolean;
  isOpen?(direction: Direction): boolean;
  /** A few words on what lies that way. */
  noteOn?(direction: Direction): ComponentChildren;
  /** Up to two more buttons, for the top corners. */
  readonly children?: ComponentChildren;
}

/** The arrow keys, for a finger or a mouse. */
export function Pad({ onPress, repeats, isOpen, noteOn, children }: PadProps): VNode {
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => (
        <div key={direction} style={{ gridArea: direction }} data-repeats={repeats ? '' : undefined}>
          <Button
            icon={ICONS[direction]}
            disabled={isOpen && !isOpen(direction)}
            onClick={() => onPress(direction)}
          >
            <span class="unseen">{DIRECTION_NAMES[direction]} </span>
            {noteOn?.(direction)}
          </Button>
        </div>
      ))}
      {children}
    </div>
  );
}
