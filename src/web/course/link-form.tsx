import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shell/controls.tsx';
import { submitting, TextField } from '../shell/forms.tsx';
import { openLink, type Role } from './links.ts';
import { Trouble } from './parts.tsx';

const NOTES: Readonly<Record<Role, string>> = {
  me: 'Your teacher has sent you a link of your own. It needs no account and no password.',
  teacher: 'karst course links DIR --teacher prints it.',
};

export function LinkForm({ of: role, onOpened }: { readonly of: Role; onOpened(): void }): VNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const open = (): void => {
    const secret = text.split(`#/course/${role}/`)[1];
    setError(
      secret ? undefined : `That is not the whole link, which ends in #/course/${role}/ and a long code.`,
    );
    if (!secret) return;
    openLink(role, secret);
    onOpened();
  };
  return (
    <form class="stack" onSubmit={submitting(open)}>
      <TextField
        label="Paste your link"
        note={NOTES[role]}
        value={text}
        input={{ autocomplete: 'off' }}
        onChange={setText}
      />
      <Trouble error={error} />
      <div class="row">
        <Button kind="primary" submits>
          Open
        </Button>
      </div>
    </form>
  );
}
