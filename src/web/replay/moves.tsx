import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatNumber, plural, printableLines } from '../../core/text.ts';
import type { LogEntry, Replay } from '../../referee/replay.ts';
import type { Finding } from '../../referee/review/findings.ts';
import type { Move } from '../../referee/timeline.ts';
import { Scroller } from '../boards/frame.tsx';
import { GradeLabel } from '../review/grade.tsx';
import { TextButton } from '../shell/controls.tsx';

/** More would slow a game that plays at speed. Each request for the rest doubles it. */
const MOVES_AT_FIRST = 200;

interface MovesProps {
  readonly replay: Replay;
  readonly moves: readonly Move[];
  readonly moment: number;
  /** In one seat's view the others' moves and logs are left out. */
  readonly seat: number | undefined;
  /** A review's, by moment. */
  readonly findings?: ReadonlyMap<number, Finding>;
  onSeek(moment: number): void;
}

/** The moves so far as the bots sent them, each after what its bot logged while it thought. */
export function Moves(props: MovesProps): VNode {
  const { replay, moves, moment, seat, findings, onSeek } = props;
  const { logs = [], seats } = replay;
  const [count, setCount] = useState(MOVES_AT_FIRST);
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
  const first = Math.max(0, moment - count);
  return (
    <section class="moves">
      <h2>{logs.length > 0 ? "Moves, and the bots' log" : 'Moves'}</h2>
      <Scroller label="Moves" stamp={moment}>
        {moment === 0 && <p class="dim">Nothing is played yet.</p>}
        {first > 0 && (
          <TextButton onClick={() => setCount(2 * count)}>
            Show {formatNumber(Math.min(first, count))} more of the {plural(first, 'earlier step')}
          </TextButton>
        )}
        {moves.slice(first, moment).map(
          (move, index) =>
            isShown(move) && (
              <div key={first + index}>
                {moves[first + index - 1]?.turn !== move.turn && logOf(move.turn)}
                <p class="move">
                  <small class="dim">
                    {/* Out of the keyboard's way, which has the arrows for this. */}
                    <button
                      type="button"
                      class="link"
                      tabIndex={-1}
                      title="Go back to this move"
                      onClick={() => onSeek(first + index)}
                    >
                      {formatNumber(move.turn)}
                    </button>
                    {seats.length > 1 && ` ${seats[move.seat]}`}
                  </small>
                  <code>{JSON.stringify(move.action)}</code>
                  {findings?.has(first + index) && (
                    <GradeLabel grade={findings.get(first + index)!.verdict} />
                  )}
                </p>
              </div>
            ),
        )}
        {moment === moves.length && logOf((moves.at(-1)?.turn ?? 0) + 1)}
      </Scroller>
    </section>
  );
}
