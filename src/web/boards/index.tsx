import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { Waiting } from '../shell/controls.tsx';
import { useLoaded } from '../shell/hooks.ts';
import type { Board, SeatBoardProps, TruthBoardProps } from './board.ts';

/** A game's own view is boards/ID/index.tsx. */
const OWN_BOARDS = import.meta.glob<{ board: Board }>('./*/index.tsx');

export function useBoard({ id }: Game): Board | undefined {
  return useLoaded(OWN_BOARDS[`./${id}/index.tsx`] ?? (() => import('./plain.tsx')), id)?.board;
}

/** A game as one seat knows it. */
export function SeatBoard(props: SeatBoardProps): VNode {
  const board = useBoard(props.game);
  return board ? <board.Seat {...props} /> : <Waiting>Lighting the lamp…</Waiting>;
}

/** A game with nothing hidden. */
export function TruthBoard(props: TruthBoardProps): VNode {
  const board = useBoard(props.game);
  return board ? <board.Truth {...props} /> : <Waiting>Lighting the lamp…</Waiting>;
}
