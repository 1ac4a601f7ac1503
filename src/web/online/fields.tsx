import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAME_LENGTH } from '../../server/messages.ts';
import { CopyField, TextField } from '../shell/forms.tsx';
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

export function LinkField({ link, ...field }: LinkFieldProps): VNode {
  return <CopyField {...field} icon="link" text={new URL(link, location.href).href} />;
}
