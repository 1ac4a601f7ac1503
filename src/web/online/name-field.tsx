import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAME_LENGTH } from '../../server/messages.ts';
import { TextField } from '../shell/forms.tsx';
import { storedKeys } from './seat-keys.ts';

/** Starts as the name that was last used in this browser. */
export function useName(): [string, (name: string) => void] {
  return useState(() => storedKeys()[0]?.name ?? '');
}

export function NameField({ name, onChange }: { name: string; onChange(name: string): void }): VNode {
  const input = { required: true, pattern: '.*\\S.*', maxLength: NAME_LENGTH };
  return <TextField label="Your name" input={input} value={name} onChange={onChange} />;
}
