import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../../core/time-text.ts';
import type { StudentRow, StudentView, VersionRow } from '../../../server/messages.ts';
import { ConfirmButton } from '../../shell/confirm.tsx';
import { Button, Waiting } from '../../shell/controls.tsx';
import { submitting, TextField } from '../../shell/forms.tsx';
import { href } from '../../shell/router.ts';
import { post, useAction, useAsked } from '../ask.ts';
import { CopyButton } from '../copy-button.tsx';
import { studentLink } from '../links.ts';
import { Trouble } from '../notes.tsx';
import { howOftenToAsk, Portfolio } from '../portfolio.tsx';
import { Tag } from '../tags.tsx';
import { IdentityDialog } from './identity-dialog.tsx';
import { realNames, type TabProps } from './tab.tsx';

/** What the student sees, with what the teacher can do for them. */
export function OneStudent({ row, view, choices, refresh }: TabProps & { readonly row: StudentRow }): VNode {
  const base = `teacher/students/${row.id}`;
  const asked = useAsked<StudentView>(base, howOftenToAsk);
  const [until, setUntil] = useState('');
  const [isEditing, setEditing] = useState(false);
  const [done, setDone] = useState<string>();
  const action = useAction(() => {
    refresh();
    asked.refresh();
  });
  if (!asked.value) return <Waiting>{asked.trouble?.message ?? 'Fetching the student…'}</Waiting>;

  const { name, rosterId, pseudonym, isDropped, extension } = row;
  const { timeZone, deadline } = view.course;
  const usedFor = asked.value.versions.find(({ counts, at }) => counts && at > (deadline ?? Infinity));
  const act = (path: string, body: object, outcome: string): void =>
    action.run(async () => {
      setDone(undefined);
      await post(`${base}/${path}`, body);
      setDone(outcome);
    });
  const buttonsFor = ({ version, state }: VersionRow): VNode | false =>
    state === 'held' && (
      <ConfirmButton
        label="Set it aside"
        question={`Set version ${version} aside?`}
        onConfirm={() => act(`hand-ins/${version}/set-aside`, {}, 'It is set aside.')}
      >
        It is then not accepted, although the fault may be this machine's. The student's last good bot counts.
      </ConfirmButton>
    );
  return (
    <>
      <header class="heading">
        <div>
          <h1>
            {name} {isDropped && <Tag tone="bad">Dropped</Tag>}
          </h1>
          <p class="dim">{[rosterId, pseudonym].filter(Boolean).join(' · ')}</p>
        </div>
        <div class="row">
          <Button onClick={() => setEditing(true)}>Change name or id</Button>
          <Button icon="left" href={href(['course', 'teacher'])}>
            All students
          </Button>
        </div>
        {isEditing && <IdentityDialog known={row} onClose={() => setEditing(false)} />}
      </header>
      <Trouble error={asked.trouble} />
      {view.held.map(
        ({ student, version, fault }) =>
          student === row.id && (
            <Trouble key={version} error={`Version ${version} could not be checked: ${fault}`} />
          ),
      )}
      <Portfolio student={asked.value} nameOf={realNames(view)} {...{ base, choices, buttonsFor }}>
        <section class="card stack">
          <h2>Link and time</h2>
          <div class="row">
            {!isDropped && (
              <CopyButton text={studentLink(row.link, view.url ?? undefined)}>Copy their link</CopyButton>
            )}
            <ConfirmButton
              label="Replace the link"
              question={`Give ${name} a new link?`}
              onConfirm={() =>
                act('link', {}, 'The old link is dead. Copy the new one, and send it to them.')
              }
            >
              The old one stops working at once. Their hand-ins stay, so look for any that are not their own.
            </ConfirmButton>
            {isDropped ? (
              <Button
                onClick={() =>
                  act('dropped', { isDropped: false }, 'They are back, with the link that they had.')
                }
              >
                Take them back
              </Button>
            ) : (
              <ConfirmButton
                label="Drop"
                question={`Drop ${name}?`}
                onConfirm={() => act('dropped', { isDropped: true }, 'They are dropped.')}
              >
                Their link stops working, and they are in no more rounds or marks. Nothing is deleted, and you
                can take them back.
              </ConfirmButton>
            )}
          </div>
          {deadline === null ? (
            <p class="dim">The course has no deadline, so there is none to extend.</p>
          ) : (
            <form
              class="filters"
              onSubmit={submitting(() =>
                act('extension', { until }, 'The extension is granted. The final waits for it.'),
              )}
            >
              <TextField
                label={`An extension until (${timeZone} time)`}
                value={until}
                input={{ type: 'datetime-local', required: true }}
                onChange={setUntil}
              />
              <Button submits>Grant it</Button>
              {extension !== null && (
                <ConfirmButton
                  label="Withdraw it"
                  question={`Withdraw the extension of ${name}?`}
                  onConfirm={() => act('extension', { until: null }, 'The extension is withdrawn.')}
                >
                  {usedFor
                    ? `Version ${usedFor.version} came after the deadline, and will no longer count.`
                    : 'What counts is then their bot as it stood at the deadline.'}
                </ConfirmButton>
              )}
            </form>
          )}
          {extension !== null && <p class="dim">They have until {formatTime(extension, timeZone)}.</p>}
          <Trouble error={action.error} />
          {done && <p role="status">{done}</p>}
        </section>
      </Portfolio>
    </>
  );
}
