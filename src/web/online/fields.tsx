import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { NAME_LENGTH } from '../../server/messages.ts';
import { Button } from '../shell/controls.tsx';
import { Field, TextField } from '../shell/forms.tsx';
import { storedKeys } from './seat-keys.ts';
import './online.css';

/** Starts as the name that was last used in this browser. */
export function useName(): [string, (name: string) => void] {
  return useState(() => storedKeys()[0]?.name ?? '');
}

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): VNode {
  const input = { required: true, pattern: '.*\\S.*', maxLength: NAME_LENGTH };
  return <TextField label="Your name" input={input} value={name} onChange={onChange} />;
}

interface LinkFieldProps {
  readonly label: string;
  readonly note: string;
  /** Within the app. */
  readonly link: string;
  readonly isMain?: boolean;
}

export function LinkField({ label, note, link, isMain }: LinkFieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  function copy(): void {
    input.current?.select();
    // The newer clipboard API is missing on plain HTTP, which is how a class reaches the server.
    setCopied(document.execCommand('copy'));
  }
  return (
    <Field label={label} note={note}>
      {(ties) => (
        <div class="link-field">
          <input
            {...ties}
            ref={input}
            readOnly
            value={new URL(link, location.href).href}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <Button kind={isMain ? 'primary' : undefined} icon={isCopied ? 'check' : 'link'} onClick={copy}>
            {isCopied ? 'Copied' : 'Copy'}
          </Button>
        </div>
      )}
    </Field>
  );
}
