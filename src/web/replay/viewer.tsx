import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Opening, ReplayScreen, type ViewerProps } from './replay-screen.tsx';

/** A whole screen. It starts afresh when it is given another replay object. */
export function ReplayViewer(props: ViewerProps): VNode {
  return <ScreenStack key={props.replay} {...props} />;
}

/** The replay, or the latest of the games that bots have played on from it. */
function ScreenStack(props: ViewerProps): VNode {
  const [openings, setOpenings] = useState<readonly Opening[]>([props]);
  const [earlier, top] = [openings.slice(0, -1), openings.at(-1)!];
  return (
    <ReplayScreen
      key={top.replay}
      {...top}
      onPlayedOn={(left, next) => setOpenings([...earlier, { ...top, ...left }, next])}
      onBack={() => setOpenings(earlier)}
    >
      {props.children}
    </ReplayScreen>
  );
}
