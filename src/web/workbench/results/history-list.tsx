import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../core/text.ts';
import { formatMean } from '../../../referee/figures.ts';
import { Button, Dialog, TextButton } from '../../shell/controls.tsx';
import type { Desk } from '../desk.ts';
import { downloadAll, downloadCode } from '../downloads.ts';
import { LANGUAGES } from '../languages.ts';
import { describeChoices } from '../runs/choices.ts';
import { PlayedRun } from '../runs/played-run.ts';
import type { Version } from '../runs/run.ts';
import { useFirstRows } from './first-rows.tsx';

const TIMES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Every version, the latest first. */
export function HistoryList({ desk }: { readonly desk: Desk }): VNode {
  const [versions, more] = useFirstRows(desk.history.versions.toReversed(), 30);
  const [opened, setOpened] = useState<Version>();
  return (
    <section class="card" aria-label="History">
      <header class="pane-head">
        <h2>{plural(desk.history.versions.length, 'version')}</h2>
        <Button kind="quiet" icon="download" onClick={() => downloadAll(desk)}>
          Download all
        </Button>
      </header>
      <ul class="versions">
        {versions.map((version) => (
          <li key={version.id}>
            <div>
              <TextButton disabled={!PlayedRun.of(version.run)} onClick={() => desk.show(version)}>
                Version {version.number}
              </TextButton>{' '}
              <b>{resultOf(version)}</b>
              <small class="where">
                {[
                  TIMES.format(version.at),
                  LANGUAGES[version.language].title,
                  version.run && describeChoices(desk.game, version.run.choices),
                  desk.isInEditor(version) && 'now in the editor',
                ]
                  .filter(Boolean)
                  .join(', ')}
              </small>
            </div>
            <div class="tools">
              <Button
                kind="quiet"
                icon="code"
                label={`Code of version ${version.number}`}
                onClick={() => setOpened(version)}
              />
              <Button
                kind="quiet"
                icon="undo"
                label={`Go back to version ${version.number}`}
                disabled={desk.isInEditor(version)}
                onClick={() => void desk.replaceCode(version)}
              />
            </div>
          </li>
        ))}
      </ul>
      {more}
      {opened && <CodeDialog desk={desk} version={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function resultOf({ run }: Version): string {
  const played = PlayedRun.of(run);
  if (!played) return run ? 'played under other rules' : 'put aside, not run';
  if (played.finished.length === 0) return run!.fault ? 'could not be run' : 'finished no game';
  const { forfeits } = played;
  return `mean ${formatMean(played.mean)} in ${plural(played.finished.length, 'game')}${forfeits > 0 ? `, ${plural(forfeits, 'forfeit')}` : ''}`;
}

function CodeDialog({ desk, version, onClose }: { desk: Desk; version: Version; onClose(): void }): VNode {
  const [isDeleting, setDeleting] = useState(false);
  const closing = (act: () => unknown) => (): void => {
    act();
    onClose();
  };
  return (
    <Dialog title={`Version ${version.number}`} onClose={onClose}>
      <div class="stack reference">
        <div class="row">
          <Button kind="primary" icon="undo" onClick={closing(() => desk.replaceCode(version))}>
            Go back to it
          </Button>
          <Button icon="download" onClick={() => downloadCode(desk, version)}>
            Download
          </Button>
          <Button
            icon="close"
            disabled={isDeleting || desk.running?.version === version}
            onClick={() => setDeleting(true)}
          >
            Delete
          </Button>
        </div>
        {isDeleting && (
          <div class="row">
            Its code and its scores cannot be brought back.
            <Button onClick={closing(() => desk.history.remove(version))}>Delete for good</Button>
          </div>
        )}
        <pre>{version.code}</pre>
      </div>
    </Dialog>
  );
}
