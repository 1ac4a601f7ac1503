import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, plural } from '../../../core/text.ts';
import type { LogEntry } from '../../../referee/replay.ts';
import { Scroller } from '../../boards/frame.tsx';
import { Dialog, TextButton } from '../../shell/controls.tsx';
import { useLoaded } from '../../shell/hooks.ts';
import type { RunProps } from './results.tsx';

const LATEST_LINES = 100;

/** Each with its turn. An entry may hold several lines, or part of one. */
function linesOf(logs: readonly LogEntry[]): string[] {
  const byTurn = new Map<number, string>();
  for (const { turn, text } of logs) byTurn.set(turn, (byTurn.get(turn) ?? '') + text);
  return [...byTurn].flatMap(([turn, text]) =>
    text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => `turn ${formatNumber(turn)}: ${line}\n`),
  );
}

/** A button that shows all that the bot logged in a game. */
export function WholeLog({
  seed,
  logs,
}: {
  readonly seed: string;
  readonly logs: readonly LogEntry[];
}): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextButton onClick={() => setShown(true)}>Show the whole log</TextButton>
      {isShown && (
        <Dialog title={`Log of seed ${seed}`} onClose={() => setShown(false)}>
          <Scroller label="The whole log" stamp={logs}>
            <pre>{linesOf(logs).join('')}</pre>
          </Scroller>
        </Dialog>
      )}
    </>
  );
}

/** The log of the first game that went wrong, or else of the latest. */
export function LatestLog({ desk, version }: RunProps): VNode | null {
  const records = useLoaded(() => desk.history.recordsOf(version), version.id) ?? [];
  const logged = version.run!.games.flatMap((game, index) => {
    const logs = records[index]?.logs ?? [];
    return logs.length > 0 ? { ...game, logs } : [];
  });
  const game = logged.find(({ fault }) => fault) ?? logged.at(-1);
  return game ? <LogEnd key={game.logs} seed={game.seed} logs={game.logs} /> : null;
}

function LogEnd({ seed, logs }: { readonly seed: string; readonly logs: readonly LogEntry[] }): VNode {
  const [lines] = useState(() => linesOf(logs));
  const earlier = lines.length - LATEST_LINES;
  return (
    <section class="latest-log">
      <header class="pane-head">
        <h2>Log of seed {seed}</h2>
        {earlier > 0 && (
          <small>
            <span class="dim">{plural(earlier, 'earlier line')} not shown. </span>
            <WholeLog {...{ seed, logs }} />
          </small>
        )}
      </header>
      <Scroller label="What the bot logged" stamp={logs}>
        <pre>{lines.slice(-LATEST_LINES).join('')}</pre>
      </Scroller>
    </section>
  );
}
