import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber, plural } from '../../core/text.ts';
import { endingsText, failuresIn } from '../../referee/endings.ts';
import { formatScore } from '../../referee/figures.ts';
import { openReplay } from '../replay/open.ts';
import { Alert, Button, Dialog, Table, TextButton } from '../shell/controls.tsx';
import type { BenchRun, OwnGame } from './bench-run.ts';
import { goToLine } from './editor.tsx';
import { Log } from './log.tsx';
import { Scores } from './scores.tsx';
import type { Fault } from './worker-messages.ts';

const FAULTS_SHOWN = 3;
const ROWS_AT_FIRST = 8;

export function Results({ benchRun, isStale }: { benchRun: BenchRun; isStale: boolean }): VNode {
  const { ranked, games, request, isRunning, fault } = benchRun;
  const watch = (game: OwnGame): void => game.actions && openReplay(benchRun.replayOf(game));
  const stopped = games.find(({ outcome }) => !outcome);
  return (
    <>
      <p class="run-status">
        <b role="status">{statusOf(benchRun)}</b>
        {isRunning && <span>{` ${ranked.length} of ${formatNumber(request.seeds.length)}`}</span>}
        {isStale && <span class="dim"> The code has changed since.</span>}
      </p>
      {fault && <FaultAlert benchRun={benchRun} fault={fault} />}
      <Faults benchRun={benchRun} />
      {ranked.length > 0 && <EndingCounts benchRun={benchRun} />}
      {ranked.length > 0 && <Scores benchRun={benchRun} onPick={watch} />}
      {games.length > 0 && (
        <GameTable benchRun={benchRun} games={stopped ? [stopped, ...ranked] : ranked} onWatch={watch} />
      )}
    </>
  );
}

function statusOf({ isRunning, fault, games, ranked, request }: BenchRun): string {
  if (fault) return 'The bot could not be run.';
  if (ranked.length === request.seeds.length) {
    return isRunning ? 'Waiting for the built-in bots…' : `Played ${plural(games.length, 'game')}.`;
  }
  return isRunning ? 'Playing…' : `Stopped after ${plural(ranked.length, 'game')}.`;
}

function EndingCounts({ benchRun }: { readonly benchRun: BenchRun }): VNode {
  const { endings, request, ranked } = benchRun;
  const failures = endingsText(failuresIn(request.setup.game.seats[request.seat]!, endings));
  return (
    <p>
      {failures && <b>{`${failures} in ${plural(ranked.length, 'game')}. `}</b>}
      <span>{`Endings: ${endingsText(endings)}.`}</span>
    </p>
  );
}

/** Each different fault once. */
function Faults({ benchRun }: { readonly benchRun: BenchRun }): VNode {
  const groups = new Map<string, OwnGame[]>();
  for (const game of benchRun.games.filter(({ fault }) => fault)) {
    const key = JSON.stringify(game.fault);
    groups.set(key, [...(groups.get(key) ?? []), game]);
  }
  return (
    <>
      {[...groups].slice(0, FAULTS_SHOWN).map(([key, [first, ...others]]) => (
        <FaultAlert
          key={key}
          benchRun={benchRun}
          fault={first!.fault!}
          where={`Seed ${first!.seed}, turn ${formatNumber(first!.turns + 1)}${others.length > 0 ? `, and ${plural(others.length, 'other seed')}` : ''}`}
        />
      ))}
    </>
  );
}

function FaultAlert({ benchRun, fault, where }: { benchRun: BenchRun; fault: Fault; where?: string }): VNode {
  const { message, line } = fault;
  return (
    <Alert>
      {line !== undefined && (
        <>
          <TextButton onClick={() => goToLine(benchRun.request.setup.game.id, line)}>Line {line}</TextButton>
          {': '}
        </>
      )}
      {message.slice(0, 1000)}
      {where && <small class="where">{where}</small>}
    </Alert>
  );
}

interface GameTableProps {
  readonly benchRun: BenchRun;
  readonly games: readonly OwnGame[];
  onWatch(game: OwnGame): void;
}

function GameTable({ benchRun, games, onWatch }: GameTableProps): VNode {
  const [isWhole, setWhole] = useState(false);
  const [logged, setLogged] = useState<OwnGame>();
  return (
    <section class="card">
      <h2>
        Worst games first <small class="dim">choose a seed to watch it</small>
      </h2>
      <Table heads={['Seed', ['Score', 'number'], 'Ending', ['Turns', 'number'], '']}>
        {games.slice(0, isWhole ? undefined : ROWS_AT_FIRST).map((game) => (
          <tr key={game}>
            <td class="seed-cell">
              <TextButton
                label={`Watch seed ${game.seed}`}
                disabled={!game.actions}
                onClick={() => onWatch(game)}
              >
                {String(game.seed)}
              </TextButton>
            </td>
            <td class="number">
              {game.outcome ? formatScore(benchRun.request.setup, benchRun.scoreOf(game)) : '–'}
            </td>
            <td>{game.outcome?.forfeit?.status ?? game.outcome?.ending ?? 'stopped'}</td>
            <td class="number">{formatNumber(game.turns)}</td>
            <td class="number">
              {game.logs.length > 0 && (
                <TextButton label={`Log of seed ${game.seed}`} onClick={() => setLogged(game)}>
                  Log
                </TextButton>
              )}
            </td>
          </tr>
        ))}
      </Table>
      {!isWhole && games.length > ROWS_AT_FIRST && (
        <Button kind="quiet" icon="down" onClick={() => setWhole(true)}>
          Show all {formatNumber(games.length)}
        </Button>
      )}
      {logged && (
        <Dialog title={`Log of seed ${logged.seed}`} onClose={() => setLogged(undefined)}>
          <Log game={logged} />
        </Dialog>
      )}
    </section>
  );
}
