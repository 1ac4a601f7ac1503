import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized, formatNumber } from '../../../core/text.ts';
import type { FilledGradebook, MarkRow, Marks } from '../../../server/messages.ts';
import { Button, Dialog, Table, TextButton } from '../../shell/controls.tsx';
import { download } from '../../shell/download.ts';
import { submitting, TextField } from '../../shell/forms.tsx';
import { ask, useAction, useAsked } from '../ask.ts';
import { Notes, Trouble } from '../notes.tsx';
import { Tests } from '../version-card.tsx';
import { useRosterUpload } from './roster-upload.tsx';
import { ReportCard, studentHref, type TabProps } from './tab.tsx';

export function MarksTab({ view, refresh }: TabProps): VNode {
  const { madeAt, isStale } = view.reports.marks;
  const { value: marks } = useAsked<Omit<Marks, 'csv'> | null>('teacher/marks', undefined, madeAt);
  const [shown, setShown] = useState<MarkRow>();
  if (!view.hasRubric && !marks) {
    return (
      <section class="card stack">
        <h2>Marks</h2>
        <p>
          Marks come from a rubric. Put one in the course's folder, and name it as <code>rubric</code> in{' '}
          <code>course.yaml</code>.
        </p>
      </section>
    );
  }
  const outOf = (points: number): string => `${formatNumber(points)} of ${formatNumber(marks!.possible)}`;
  const latest = Math.max(
    view.course.deadline ?? 0,
    ...view.students.map((one) => (one.isDropped ? 0 : (one.extension ?? 0))),
  );
  return (
    <ReportCard {...{ view, refresh }} kind="marks" title="Marks" labels={['Mark the class', 'Mark again']}>
      {!marks && (
        <p class="dim">
          Each bot that counts plays all the rubric's tests. That happens by itself after the final. Students
          see none of it.
        </p>
      )}
      {marks && (
        <>
          {Date.now() <= latest && <p>Hand-ins are still open, so these marks may change.</p>}
          {!isStale && <Downloads refresh={refresh} />}
          <Table label="Marks" heads={['Student', ['Version', 'number'], ['Points', 'number']]}>
            {marks.rows
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((row) => (
                <tr key={row.student}>
                  <th scope="row">
                    <a href={studentHref(row.student, row.version ?? undefined)}>{row.name}</a>
                    {row.error && <small class="dim rest always">{capitalized(row.error)}</small>}
                  </th>
                  <td class="number">{row.version}</td>
                  <td class="number">
                    {row.points === null ? (
                      <span class="dim">yours to give</span>
                    ) : (
                      <TextButton
                        label={`${outOf(row.points)}: the tests of ${row.name}`}
                        onClick={() => setShown(row)}
                      >
                        {outOf(row.points)}
                      </TextButton>
                    )}
                  </td>
                </tr>
              ))}
          </Table>
          <Notes lines={marks.notes} />
        </>
      )}
      {shown && (
        <Dialog title={`${shown.name}: ${outOf(shown.points!)}`} onClose={() => setShown(undefined)}>
          <Tests tests={shown.tests} />
        </Dialog>
      )}
    </ReportCard>
  );
}

function Downloads({ refresh }: Pick<TabProps, 'refresh'>): VNode {
  const [column, setColumn] = useState('');
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [rosterButton, rosterOutcome] = useRosterUpload(refresh);
  const action = useAction(refresh);
  const saveGradebook = async (): Promise<void> => {
    setNotes([]);
    const filled = await ask<FilledGradebook>(
      `teacher/marks/gradebook?${new URLSearchParams({ column: column.trim() })}`,
    );
    download(filled.name, filled.csv, 'text/csv');
    setNotes(filled.notes);
  };
  const saveTable = async (): Promise<void> =>
    download('marks.csv', (await ask<{ csv: string }>('teacher/marks/table')).csv, 'text/csv');
  return (
    <>
      <p class="dim">
        The gradebook is the roster that you last gave the course, with the marks filled in, ready to import.
      </p>
      <form class="filters" onSubmit={submitting(() => action.run(saveGradebook))}>
        <TextField label="Its column, if in doubt" value={column} onChange={setColumn} />
        <Button kind="primary" icon="download" submits>
          Gradebook
        </Button>
        <Button icon="download" onClick={() => action.run(saveTable)}>
          Each test's points
        </Button>
        {rosterButton}
      </form>
      <Trouble error={action.error?.replace('give --column one of', 'type one of')} />
      <Notes lines={notes} />
      {rosterOutcome}
    </>
  );
}
