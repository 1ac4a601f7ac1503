import type { VNode } from 'preact';
import { formatNumber } from '../../../core/text.ts';
import type { Hunt } from '../../../games/hunt/schemas.ts';
import { Stat } from '../frame.tsx';

export function Figures({ view, turns }: { readonly view: Hunt['view']; readonly turns: number }): VNode {
  return (
    <>
      <Stat label="Room" tone="lamp">
        {view.room}
      </Stat>
      <Stat label="Turns">{formatNumber(turns)}</Stat>
      <Stat label="Arrows">{view.arrows === null ? 'plenty' : formatNumber(view.arrows)}</Stat>
    </>
  );
}
