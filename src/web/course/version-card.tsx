import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized, formatNumber, plural } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import { formatSize } from '../../core/upload-size.ts';
import type { ShownFile, TestResult, VersionRow, VersionView } from '../../server/messages.ts';
import { Button, Dialog } from '../shell/controls.tsx';
import { download } from '../shell/download.ts';
import { Select } from '../shell/forms.tsx';
import { fetchCourse, POLL_MS, useAction, useAsked } from './ask.ts';
import { GamesList } from './games-list.tsx';
import { Notes, Output, Trouble } from './notes.tsx';
import { isBeingChecked, StateTag, Tag } from './tags.tsx';

interface VersionProps {
  /** The student's route. */
  readonly base: string;
  readonly row: VersionRow;
  readonly timeZone: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

const howOften = (view: VersionView): number =>
  isBeingChecked(view) ? POLL_MS.quick : view.tests === 'coming' ? POLL_MS.usual / 2 : POLL_MS.slow;

export function VersionCard({ base, row, timeZone, children }: VersionProps): VNode {
  const path = `${base}/hand-ins/${row.version}`;
  const { value: view } = useAsked<VersionView>(path, howOften, `${row.state} ${row.counts}`);
  const [areFilesShown, setFilesShown] = useState(false);
  const action = useAction();
  const save = async (): Promise<void> =>
    download(row.name, await (await fetchCourse(`${path}/upload`)).blob(), 'application/octet-stream');
  const { failure, remarks = [], games = [] } = view?.check ?? {};
  const shown = view ?? row;
  return (
    <section class="card stack" aria-label={`Version ${row.version}`}>
      <header class="heading">
        <div>
          <h2>
            Version {row.version} <StateTag state={shown.state} />{' '}
            {shown.counts && <Tag tone="warn">Counts</Tag>}
            {shown.isLate && <Tag tone="bad">After the deadline</Tag>}
          </h2>
          <p class="dim">
            {row.name} · {formatSize(row.bytes)} · {formatTime(row.at, timeZone)}
          </p>
        </div>
        <div class="row">
          {children}
          <Button
            icon="code"
            label="Show its files"
            disabled={isBeingChecked(shown)}
            onClick={() => setFilesShown(true)}
          />
          <Button icon="download" label="Download it" onClick={() => action.run(save)} />
        </div>
      </header>
      <Trouble error={action.error} />
      <p role="status">{view && verdictOn(view)}</p>
      {failure?.output && <Output text={failure.output} />}
      <Notes lines={remarks} />
      {games.length > 0 && <GamesList games={games} base={path} />}
      {view?.tests && <VisibleTests title="The rubric's visible tests" tests={view.tests} />}
      {areFilesShown && (
        <FilesDialog path={path} title={`Version ${row.version}`} onClose={() => setFilesShown(false)} />
      )}
    </section>
  );
}

function VisibleTests({
  title,
  tests,
}: {
  readonly title: string;
  readonly tests: readonly TestResult[] | 'coming';
}): VNode {
  return (
    <>
      <h3>{title}</h3>
      {tests === 'coming' ? <p class="dim">They are being played…</p> : <Tests tests={tests} />}
    </>
  );
}

/** For the version that counts, while another is shown. */
export function TestsCard({
  base,
  version,
}: {
  readonly base: string;
  readonly version: number;
}): VNode | null {
  const tests = useAsked<VersionView>(`${base}/hand-ins/${version}`, howOften).value?.tests;
  return tests ? (
    <section class="card stack">
      <VisibleTests title={`The visible tests of version ${version}, which counts`} tests={tests} />
    </section>
  ) : null;
}

function verdictOn({ state, ahead, check, summary, counting }: VersionView): string {
  if (state === 'waiting')
    return `It is stored, and ${ahead > 0 ? `waits behind ${plural(ahead, 'other')}` : 'is next'}…`;
  if (state === 'checking')
    return check
      ? `It is built, and plays game ${check.games.length + 1} of ${check.planned}…`
      : 'It is being built…';
  if (state === 'accepted') return summary;
  const cause = capitalized(check?.failure?.reason ?? summary).replace(/(?<![.…])$/, '.');
  return `${cause} ${counting === null ? 'No version counts yet.' : `Version ${counting} is the one that counts.`}`;
}

export function Tests({ tests }: { readonly tests: readonly TestResult[] }): VNode {
  return (
    <div class="tests">
      {tests.map(({ name, points, possible, output }) => (
        <details key={name} class="test">
          <summary>
            {name}
            <Tag tone={points === possible ? 'good' : points > 0 ? 'warn' : 'bad'}>
              {formatNumber(points)} of {formatNumber(possible)}
            </Tag>
          </summary>
          <Output text={output} />
        </details>
      ))}
    </div>
  );
}

function FilesDialog({ path, title, onClose }: { path: string; title: string; onClose(): void }): VNode {
  const { value: files, trouble } = useAsked<ShownFile[]>(`${path}/files`);
  const [name, setName] = useState<string>();
  const file =
    files?.find((one) => (name ? one.name === name : /bot\.(?!json)/i.test(one.name))) ?? files?.[0];
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack files">
        <Trouble error={trouble} />
        {files?.length === 0 && <p>No bot could be made of it. Download it to see what it holds.</p>}
        {file && (
          <>
            <Select<string>
              label="The files that play"
              choices={files!.map((one) => ({
                value: one.name,
                label: `${one.name} (${formatSize(one.bytes)})`,
              }))}
              value={file.name}
              onChange={setName}
            />
            {file.text === null ? (
              <p class="dim">This file is too large to show, or no text.</p>
            ) : (
              <Output text={file.text} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
