import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentRow } from '../../../server/messages.ts';
import { Button, Dialog } from '../../shell/controls.tsx';
import { submitting, TextField } from '../../shell/forms.tsx';
import { navigate } from '../../shell/router.ts';
import { post, useAction } from '../ask.ts';
import { Trouble } from '../notes.tsx';
import { studentHref } from './tab.tsx';

/** Adds a student, or changes the name and id of `known`. Then it goes to their page. */
export function IdentityDialog({ known, onClose }: { readonly known?: StudentRow; onClose(): void }): VNode {
  const [name, setName] = useState(known?.name ?? '');
  const [id, setId] = useState(known?.rosterId ?? '');
  const action = useAction();
  const path = known ? `teacher/students/${known.id}/identity` : 'teacher/students';
  const save = async (): Promise<void> =>
    navigate(studentHref((await post<{ student: number }>(path, { name, id })).student));
  return (
    <Dialog title={known ? 'Name and id' : 'Add a student'} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => action.run(save))}>
        <TextField label="Name" value={name} input={{ required: true, maxLength: 200 }} onChange={setName} />
        <TextField
          label="Id"
          note="As in your gradebook, where it finds the student's row."
          value={id}
          input={{ maxLength: 200 }}
          onChange={setId}
        />
        <Trouble error={action.error} />
        <div class="row">
          <Button kind="primary" submits>
            {known ? 'Save' : 'Add'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
