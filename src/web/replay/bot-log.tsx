import type { VNode } from 'preact';
import { formatNumber, printableLines } from '../../core/text.ts';
import type { LogEntry } from '../../referee/replay.ts';
import { Scroller } from '../boards/frame.tsx';

const ENTRIES_SHOWN = 40;

interface BotLogProps {
  readonly logs: readonly LogEntry[];
  readonly names: readonly string[];
  /** Later entries are left out. */
  readonly turn: number;
}

/** What the bots wrote to their logs, up to a turn. */
export function BotLog({ logs, names, turn }: BotLogProps): VNode {
  const end = logs.findLastIndex((entry) => entry.turn <= turn) + 1;
  return (
    <section class="bot-log">
      <h2>The bots' log</h2>
      <Scroller label="The bots' log" stamp={end}>
        {end === 0 && <p class="dim">It begins on turn {formatNumber(logs[0]!.turn)}.</p>}
        {logs.slice(Math.max(0, end - ENTRIES_SHOWN), end).map((entry) => (
          <div key={entry}>
            <small class="dim">
              Turn {formatNumber(entry.turn)}, {names[entry.seat]}
            </small>
            <pre>{printableLines(entry.text).trimEnd()}</pre>
          </div>
        ))}
      </Scroller>
    </section>
  );
}
