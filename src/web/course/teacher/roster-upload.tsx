import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../shell/controls.tsx';
import { useFilePicker } from '../../shell/forms.tsx';
import { ask, useAction } from '../ask.ts';
import { Notes, Trouble } from '../notes.tsx';

/** The button that gives the course a newer roster, and what came of that. */
export function useRosterUpload(refresh: () => void): [button: VNode, outcome: VNode] {
  const action = useAction(refresh);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [picker, pick] = useFilePicker('.csv,.tsv,.txt,.xls', (file) =>
    action.run(async () => {
      setNotes([]);
      const path = `teacher/roster?${new URLSearchParams({ name: file.name })}`;
      setNotes((await ask<{ notes: string[] }>(path, { method: 'POST', body: file })).notes);
    }),
  );
  return [
    <Button key="button" icon="open" onClick={pick}>
      Give a newer roster
    </Button>,
    <>
      {picker}
      <Trouble error={action.error} />
      <Notes lines={notes} />
    </>,
  ];
}
