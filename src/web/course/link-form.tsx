import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Waiting } from '../shell/controls.tsx';
import { submitting, TextField } from '../shell/forms.tsx';
import type { PageProps } from '../shell/router.ts';
import type { ServerError } from '../shell/server.ts';
import { openLink, type Role, secretInLink } from './links.ts';
import { Trouble } from './notes.tsx';

const NOTES: Readonly<Record<Role, string>> = {
  me: 'Your teacher has sent you a link of your own. It needs no account and no password.',
  teacher: 'karst course links DIR --teacher prints it.',
};

export function LinkForm({ of: role, onOpened }: { readonly of: Role; onOpened(): void }): VNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const open = (): void => {
    const secret = secretInLink(role, text);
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

/** For a page that needs a link. */
export interface LinkedPageProps extends Pick<PageProps, 'query'> {
  onLinkChange(): void;
}

interface AskForLinkProps extends Pick<LinkedPageProps, 'onLinkChange'> {
  readonly of: Role;
  readonly trouble?: ServerError;
}

export function AskForLink({ of, trouble, onLinkChange }: AskForLinkProps): VNode {
  return (
    <section class="card stack">
      <h1>Open your link</h1>
      <Trouble error={trouble} />
      <LinkForm of={of} onOpened={onLinkChange} />
    </section>
  );
}

/** Stands in for a page until the server has accepted its link. */
export function LinkPending(props: AskForLinkProps): VNode {
  const { trouble } = props;
  return trouble?.status === 401 ? (
    <AskForLink {...props} />
  ) : (
    <Waiting>{trouble?.message ?? 'Opening your link…'}</Waiting>
  );
}
