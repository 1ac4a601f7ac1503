import type { VNode } from 'preact';
import type { Replay } from '../../referee/replay.ts';
import { openReplay } from '../replay/open.ts';
import { Button } from '../shell/controls.tsx';
import { useKeys } from '../shell/keys.ts';

interface ReviewButtonProps {
  readonly seat: number;
  /** Whose play it is, where two people share the screen. */
  readonly name?: string;
  readonly hasKey?: boolean;
  replay(): Replay;
}

/** For the ending of a person's game. */
export function ReviewButton({ seat, name, hasKey = true, replay }: ReviewButtonProps): VNode {
  const open = (): void => openReplay(replay(), seat);
  useKeys((key) => {
    if (hasKey && key === 'r') open();
    return hasKey && key === 'r';
  });
  return (
    <Button icon="chart" shortcut={hasKey ? 'r' : undefined} onClick={open}>
      {name ? `Review ${name}` : 'Review'}
    </Button>
  );
}
