import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '../../../core/text.ts';
import type { StudentRow } from '../../../server/messages.ts';
import { Button, Table } from '../../shell/controls.tsx';
import { download } from '../../shell/download.ts';
import { Select, TextField } from '../../shell/forms.tsx';
import { ask, useAction } from '../ask.ts';
import { siteUrl } from '../links.ts';
import { Trouble } from '../notes.tsx';
import { StateTag, Tag } from '../tags.tsx';
import { fromNow } from '../wording.ts';
import { IdentityDialog } from './identity-dialog.tsx';
import { useRosterUpload } from './roster-upload.tsx';
import { studentHref, type TabProps } from './tab.tsx';

export const isStuck = ({ latest }: StudentRow): boolean =>
  latest?.state === 'rejected' || latest?.state === 'held';

const FILTERS: Readonly<Record<string, (student: StudentRow) => boolean>> = {
  Everyone: () => true,
  Stuck: isStuck,
  'Handed in nothing': ({ latest }) => latest === null,
  'No bot in': ({ counting }) => counting === null,
  'With an extension': ({ extension }) => extension !== null,
  Dropped: ({ isDropped }) => isDropped,
};

export function StudentsTab({ view, choices, refresh }: TabProps): VNode {
  const [isAdding, setAdding] = useState(false);
  const [rosterButton, rosterOutcome] = useRosterUpload(refresh);
  const action = useAction();
  const search = choices.query.get('find') ?? '';
  const filter = Object.keys(FILTERS).find((name) => name === choices.query.get('show')) ?? 'Everyone';
  const among = (name: string): StudentRow[] =>
    view.students.filter((one) => FILTERS[name]!(one) && (name === 'Dropped' || !one.isDropped));
  const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const rows = among(filter)
    .filter(({ name, rosterId, pseudonym }) =>
      plain(`${name} ${rosterId} ${pseudonym}`).includes(plain(search.trim())),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  const saveLinks = async (): Promise<void> => {
    const { csv } = await ask<{ csv: string }>(
      `teacher/links?${new URLSearchParams({ url: view.url ?? siteUrl() })}`,
    );
    download('links.csv', csv, 'text/csv');
  };
  return (
    <section class="card stack">
      <header class="heading">
        <h2>Students</h2>
        <div class="row">
          <Button icon="people" onClick={() => setAdding(true)}>
            Add a student
          </Button>
          {rosterButton}
          <Button icon="download" onClick={() => action.run(saveLinks)}>
            All links
          </Button>
        </div>
      </header>
      <Trouble error={action.error} />
      {rosterOutcome}
      <div class="filters">
        <TextField
          label="Find"
          value={search}
          input={{ type: 'search' }}
          onChange={(text) => choices.choose('find', text || undefined)}
        />
        <Select<string>
          label="Show"
          choices={Object.keys(FILTERS).map((value) => ({
            value,
            label: `${value} (${among(value).length})`,
          }))}
          value={filter}
          onChange={(name) => choices.choose('show', name)}
        />
      </div>
      <Table
        kind="stacked"
        label="Students"
        heads={['Student', 'Last hand-in', ['Counts', 'number'], ['Rank', 'number']]}
      >
        {rows.map((row) => (
          <Row key={row.id} row={row} />
        ))}
      </Table>
      {rows.length === 0 && <p class="dim">There is nobody like that.</p>}
      {isAdding && <IdentityDialog onClose={() => setAdding(false)} />}
    </section>
  );
}

function Row({
  row: { id, name, rosterId, pseudonym, extension, latest, counting, rank },
}: {
  readonly row: StudentRow;
}): VNode {
  return (
    <tr>
      <th scope="row">
        <a href={studentHref(id)}>{name}</a> {extension !== null && <Tag>extension</Tag>}
        <small class="dim">{[rosterId, pseudonym].filter(Boolean).join(' · ')}</small>
      </th>
      <td class="whole">
        {latest ? (
          <>
            <StateTag state={latest.state} /> Version {latest.version}, {fromNow(latest.at)}
            <small class="dim">{capitalized(latest.summary)}</small>
          </>
        ) : (
          <span class="dim">Nothing yet</span>
        )}
      </td>
      <td class="number" data-label={counting === null ? undefined : 'Counts'}>
        {counting !== null && `version ${counting}`}
      </td>
      <td class="number" data-label={rank === null ? undefined : 'Rank'}>
        {rank}
      </td>
    </tr>
  );
}
