import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { COURSE_META } from '../../server/messages.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert } from '../shell/controls.tsx';
import { Segments } from '../shell/forms.tsx';
import { useTitle } from '../shell/hooks.ts';
import { href, type PageProps, rewriteAddress } from '../shell/router.ts';
import { metaOf } from '../shell/server.ts';
import { useChanges } from './changes.ts';
import { Desk } from './desk.ts';
import { keepLastUse, lastGame } from './draft.ts';
import { CodePane } from './editor/code-pane.tsx';
import { LANGUAGES } from './languages.ts';
import { faultsOf } from './results/faults.tsx';
import { HistoryList } from './results/history-list.tsx';
import { LatestLog } from './results/log.tsx';
import { Results } from './results/results.tsx';
import { WatchPane } from './results/watch-pane.tsx';
import { RunForm } from './run-form.tsx';
import './workbench.css';

/** `#/workbench/GAME`. The address names the game and nothing else, so no link can bring or start code. */
export default function WorkbenchPage({ args: [id] }: PageProps): VNode {
  const [game, setGame] = useState(() =>
    id === undefined
      ? (CATALOG.games.find((known) => known.id === (metaOf(COURSE_META) ?? lastGame())) ?? CATALOG.games[0]!)
      : CATALOG.find(id),
  );
  const desk = Desk.of(game);
  useChanges();
  useTitle(`${game.title} workbench`);
  useLayoutEffect(() => {
    keepLastUse(game.id, desk.draft.language);
    rewriteAddress(href(['workbench', game.id]));
  }, [game, desk.draft.language]);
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
      <Panes key={game.id} desk={desk} />
    </div>
  );
}

function Panes({ desk }: { readonly desk: Desk }): VNode {
  const { pane, shown } = desk;
  const underEditor = useRef<HTMLDivElement>(null);
  const faults = shown && desk.isInEditor(shown) ? faultsOf(shown.run!) : [];
  return (
    <div class={`panes ${pane.name === 'replay' ? 'watching' : ''}`}>
      <CodePane {...{ desk, faults }}>
        {shown && pane.name === 'results' && <LatestLog key={shown.id} desk={desk} version={shown} />}
        <div ref={underEditor} class="under-editor" />
      </CodePane>
      {pane.name === 'replay' ? (
        <WatchPane key={pane} desk={desk} version={pane.version} index={pane.index} detailsIn={underEditor} />
      ) : (
        <RunPane desk={desk} />
      )}
    </div>
  );
}

function RunPane({ desk }: { readonly desk: Desk }): VNode {
  const { pane, shown, error, history } = desk;
  return (
    <div class="run-pane">
      <RunForm desk={desk} />
      {error && <Alert>{error}</Alert>}
      {history.versions.length > 0 && (
        <Segments<'results' | 'history'>
          label="Show"
          choices={[
            { value: 'results', label: 'Results' },
            { value: 'history', label: 'History' },
          ]}
          value={pane.name === 'history' ? pane.name : 'results'}
          onChange={(name) => desk.open({ name })}
        />
      )}
      {pane.name === 'history' && history.versions.length > 0 ? (
        <HistoryList desk={desk} />
      ) : shown ? (
        <Results key={shown.id} desk={desk} version={shown} />
      ) : (
        <Welcome desk={desk} />
      )}
    </div>
  );
}

function Welcome({ desk: { game, draft } }: { readonly desk: Desk }): VNode {
  return (
    <section class="card stack">
      <h2>Write a bot for {game.title}</h2>
      <ul class="rules">
        <li>
          Choose Python or TypeScript. The starter already plays by the rules. Run it, then make it better.
        </li>
        <li>
          It is scored beside the built-in bots, on the same seeds. Pick a bad one to watch what went wrong.
        </li>
        <li>
          What you give to <code>{LANGUAGES[draft.language].print}</code> appears under the code, and turn by
          turn in the replay.
        </li>
        <li>Each run is kept with its code, so you can compare two and go back.</li>
        <li>All of it stays in this browser. Download the code to go on with the command line.</li>
      </ul>
    </section>
  );
}
