import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber, plural } from '../../../core/text.ts';
import { endingsText, failuresIn } from '../../../referee/endings.ts';
import { formatScore, standIn } from '../../../referee/figures.ts';
import { Table, TextButton } from '../../shell/controls.tsx';
import type { Desk } from '../desk.ts';
import { LANGUAGES } from '../languages.ts';
import { describeChoices } from '../runs/choices.ts';
import { MANY_TURNS } from '../runs/hints.ts';
import { PlayedRun } from '../runs/played-run.ts';
import type { Version } from '../runs/run.ts';
import { PYTHON } from '../runs/workers.ts';
import { Comparison } from './comparison.tsx';
import { DoubtNote, Faults, LineLink } from './faults.tsx';
import { useFirstRows } from './first-rows.tsx';
import { Scores } from './scores.tsx';
import { SeedLink, watch } from './seed-link.tsx';

/** A turn that has taken this long is shown while it goes on. */
const SHOWN_FROM_MS = 1000;

export interface RunProps {
  readonly desk: Desk;
  /** One that has been run. */
  readonly version: Version;
}

export function Results(props: RunProps): VNode {
  const { desk, version } = props;
  const played = PlayedRun.of(version.run)!;
  const { rival } = desk;
  const hasScores = played.finished.length > 0;
  return (
    <>
      <Heading {...props} />
      <Faults {...props} />
      <DoubtNote {...props} />
      {hasScores && <EndingCounts played={played} />}
      {hasScores && rival && <Comparison {...props} rival={rival} />}
      {hasScores && <Scores played={played} onPick={(game) => watch(desk, version, game)} />}
      {played.run.games.length > 0 && !played.run.fault && <GameTable {...props} />}
    </>
  );
}

/** Which code and which games these results are of, and how far they have got. */
function Heading(props: RunProps): VNode {
  const { desk, version } = props;
  const played = PlayedRun.of(version.run)!;
  const { run, finished } = played;
  const runner = desk.running?.version === version ? desk.running.runner : undefined;
  const thinking = runner?.thinking;
  const header = useRef<HTMLElement>(null);
  // On a phone the results of a new run are below the fold.
  const isNew = useRef(runner !== undefined).current;
  useLayoutEffect(() => {
    const { top } = header.current!.getBoundingClientRect();
    const isTyping = document.activeElement?.matches('.editor-host') && !desk.isInEditor(version);
    if (isNew && !isTyping && top > 0.7 * innerHeight) header.current!.scrollIntoView({ block: 'center' });
  }, [runner]);
  const thoughtMs = thinking ? performance.now() - thinking.since : 0;
  return (
    <header ref={header} class="run-status">
      <p>
        <b role="status">{statusOf(played, runner !== undefined, version.language === 'python')}</b>
        {runner && ` ${formatNumber(finished.length)} of ${formatNumber(run.seedCount)}`}
        <span class="dim">
          {` Version ${version.number}, ${LANGUAGES[version.language].title}, ${describeChoices(desk.game, run.choices)}.`}
        </span>
      </p>
      {thinking && thoughtMs > SHOWN_FROM_MS && (
        <p class="stale">
          {`Seed ${thinking.seed}, turn ${formatNumber(thinking.turn)}: the bot has thought for ${Math.floor(thoughtMs / 1000)} s. `}
          {thinking.line && (
            <>
              It is in the loop on <LineLink {...props} line={thinking.line} />.
            </>
          )}
        </p>
      )}
      {thinking && thinking.turn > MANY_TURNS && thoughtMs <= SHOWN_FROM_MS && (
        <p class="stale">{`Seed ${thinking.seed} is at turn ${formatNumber(thinking.turn)}.`}</p>
      )}
      {!runner && run.slowLine && (
        <p class="stale">
          The bot was last seen in the loop on <LineLink {...props} line={run.slowLine} />. If the page
          crashed, that loop has probably used up the memory.
        </p>
      )}
      {!desk.isInEditor(version) && (
        <p class="stale">
          The editor now has other code.{' '}
          <TextButton onClick={() => void desk.replaceCode(version)}>Go back to this version</TextButton>
        </p>
      )}
      {!desk.hasChoicesOf(run) && (
        <p class="stale">
          These results are not for the settings above.{' '}
          <TextButton onClick={() => desk.draft.choose(run.choices)}>Go back to their settings</TextButton>
        </p>
      )}
    </header>
  );
}

function statusOf({ run, finished }: PlayedRun, isRunning: boolean, isPython: boolean): string {
  const isWhole = finished.length === run.seedCount;
  if (isRunning && isPython && !PYTHON.hasStarted) return 'Waiting for Python…';
  if (isRunning) return isWhole ? 'Finishing…' : 'Playing…';
  if (run.fault) return 'The bot could not be run.';
  return `${isWhole ? 'Played' : 'Stopped after'} ${plural(finished.length, 'game')}.`;
}

function EndingCounts({ played }: { readonly played: PlayedRun }): VNode {
  const { endings, game, setup, seat, finished, record } = played;
  const failures = endingsText(failuresIn(game.seats[seat]!, endings));
  return (
    <p>
      {failures && <b>{`${failures} in ${plural(finished.length, 'game')}${standIn(setup, seat)}. `}</b>}
      {record && <b>{`Won ${record.wins}, drew ${record.ties}, lost ${record.losses}. `}</b>}
      <span>{`Endings: ${endingsText(endings)}.`}</span>
    </p>
  );
}

function GameTable(props: RunProps): VNode {
  const played = PlayedRun.of(props.version.run)!;
  const [games, more] = useFirstRows(played.ranked);
  return (
    <section class="card">
      <h2>
        Worst games first <small class="dim">choose a seed to watch it</small>
      </h2>
      <Table label="Games" heads={['Seed', ['Score', 'number'], 'Ending', ['Turns', 'number']]}>
        {games.map((game) => (
          <tr key={game}>
            <td>
              <SeedLink {...props} game={game} />
            </td>
            <td class="number">{game.outcome ? formatScore(played.setup, played.scoreOf(game)) : '–'}</td>
            <td>{played.endingOf(game)}</td>
            <td class="number">{formatNumber(game.turns)}</td>
          </tr>
        ))}
      </Table>
      {more}
    </section>
  );
}
