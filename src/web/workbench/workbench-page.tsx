import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { capitalized } from '../../core/text.ts';
import { COURSE_META } from '../../server/messages.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert } from '../shell/controls.tsx';
import { Segments } from '../shell/forms.tsx';
import { useRedraw, useTitle } from '../shell/hooks.ts';
import { href, type PageProps, rewriteAddress } from '../shell/router.ts';
import { metaOf } from '../shell/server.ts';
import { BenchRun } from './bench-run.ts';
import { CodePane } from './code-pane.tsx';
import { keepLastGame, lastGame, useDraft } from './drafts.ts';
import { LatestLog } from './log.tsx';
import { Results } from './results.tsx';
import { RunForm } from './run-form.tsx';
import { requestOf } from './run-request.ts';
import { starterOf } from './starters.ts';
import './workbench.css';

/** Each game's latest run, which outlasts a look at one of its replays. */
const latestRuns = new Map<Game, BenchRun>();

/** `#/workbench/GAME`. The address names the game and nothing else, so no link can bring or start code. */
export default function WorkbenchPage({ args: [id] }: PageProps): VNode {
  const [game, setGame] = useState(() =>
    id === undefined
      ? (CATALOG.games.find((known) => known.id === (metaOf(COURSE_META) ?? lastGame())) ?? CATALOG.games[0]!)
      : CATALOG.find(id),
  );
  useTitle(`${game.title} workbench`);
  useLayoutEffect(() => {
    keepLastGame(game.id);
    rewriteAddress(href(['workbench', game.id]));
  }, [game]);
  return (
    <div class="screen workbench">
      <div class="toolbar">
        <h1>Workbench</h1>
        <Segments<Game>
          label="Game"
          choices={CATALOG.games.map((value) => ({ value, label: value.title }))}
          value={game}
          onChange={setGame}
        />
      </div>
      <Bench key={game.id} game={game} />
    </div>
  );
}

function Bench({ game }: { readonly game: Game }): VNode {
  const { draft, change, isKept } = useDraft(game.id);
  const [error, setError] = useState<string>();
  const starter = useMemo(() => starterOf(game), []);
  const code = draft.code ?? starter;
  const benchRun = latestRuns.get(game);
  const redraw = useRedraw();
  useLayoutEffect(() => benchRun?.watch(redraw), [benchRun]);

  function run(): void {
    try {
      const request = requestOf(game, draft);
      for (const earlier of latestRuns.values()) earlier.stop();
      latestRuns.set(game, new BenchRun(request, code));
      setError(undefined);
      redraw();
    } catch (thrown) {
      setError(capitalized(messageOf(thrown)));
    }
  }

  return (
    <div class="panes">
      <CodePane
        {...{ game, code, starter }}
        fault={benchRun?.code === code ? benchRun.firstFault : undefined}
        onChange={(typed) => change({ code: typed === starter ? undefined : typed })}
        onRun={run}
      >
        {benchRun && <LatestLog benchRun={benchRun} />}
      </CodePane>
      <div class="run-pane">
        <RunForm game={game} draft={draft} benchRun={benchRun} onChange={change} onRun={run} />
        {error && <Alert>{error}</Alert>}
        {!isKept && <Alert>This browser will not store your code. Download it to keep it.</Alert>}
        {benchRun ? (
          <Results key={benchRun} benchRun={benchRun} isStale={benchRun.code !== code} />
        ) : (
          <Welcome game={game} />
        )}
      </div>
    </div>
  );
}

function Welcome({ game }: { readonly game: Game }): VNode {
  return (
    <section class="card stack">
      <h2>Write a bot for {game.title}</h2>
      <ul class="rules">
        <li>The starter already plays by the rules. Run it, then make it better.</li>
        <li>
          It is scored beside the built-in bots, on the same seeds. Pick a bad one to watch what went wrong.
        </li>
        <li>
          What you give to <code>console.log</code> appears here, and turn by turn in the replay.
        </li>
        <li>The code stays in this browser. Download it to go on with the command line.</li>
      </ul>
    </section>
  );
}
