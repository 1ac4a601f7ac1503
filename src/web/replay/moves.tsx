import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber, printableLines } from '../../core/text.ts';
import type { LogEntry, Replay } from '../../referee/replay.ts';
import type { Finding } from '../../referee/review/findings.ts';
import type { Move } from '../../referee/timeline.ts';
import { Scroller } from '../boards/frame.tsx';
import { GradeLabel } from '../review/grade.tsx';

const MOVES_SHOWN = 30;
const ACTION_LENGTH = 120;

interface MovesProps {
  readonly replay: Replay;
  readonly moves: readonly Move[];
  readonly moment: number;
  /** In one seat's view the others' moves and logs are left out. */
  readonly seat: number | undefined;
  /** A review's, by moment. */
  readonly findings?: ReadonlyMap<number, Finding>;
}

/** The latest moves as the bots sent them, each after what its bot logged while it thought. */
export function Moves({ replay: { logs = [], seats }, moves, moment, seat, findings }: MovesProps): VNode {
  const logsByTurn = useMemo(() => {
    const byTurn = new Map<number, LogEntry[]>();
    for (const entry of logs) if (!byTurn.get(entry.turn)?.push(entry)) byTurn.set(entry.turn, [entry]);
    return byTurn;
  }, [logs.length]);
  const isShown = (by: { readonly seat: number }): boolean => seat === undefined || by.seat === seat;
  const logOf = (turn: number): VNode[] =>
    (logsByTurn.get(turn) ?? [])
      .filter(isShown)
      .map((entry) => <pre key={entry}>{printableLines(entry.text).trimEnd()}</pre>);
  const first = Math.max(0, moment - MOVES_SHOWN);
  return (
    <section class="moves">
      <h2>{logs.length > 0 ? "Moves, and the bots' log" : 'Moves'}</h2>
      <Scroller label="Moves" stamp={moment}>
        {moment === 0 && <p class="dim">Nothing is played yet.</p>}
        {moves.slice(first, moment).map((move, index) => (
          <div key={first + index} hidden={!isShown(move)}>
            {moves[first + index - 1]?.turn !== move.turn && logOf(move.turn)}
            <p class="move">
              <small class="dim">
                {formatNumber(move.turn)}
                {seats.length > 1 && ` ${seats[move.seat]}`}
              </small>
              <code>{JSON.stringify(move.action).slice(0, ACTION_LENGTH)}</code>
              {findings?.has(first + index) && <GradeLabel grade={findings.get(first + index)!.verdict} />}
            </p>
          </div>
        ))}
        {moment === moves.length && logOf((moves.at(-1)?.turn ?? 0) + 1)}
      </Scroller>
    </section>
  );
}
