// Text from the server, a compiler or a bot, as a page shows it.

import type { VNode } from 'preact';
import { capitalized, printableLines } from '../../core/text.ts';
import { Alert } from '../shell/controls.tsx';

/** With a capital, unless it begins with the name of a file. */
const asSentence = (text: string): string => (/\.\w/.test(text.split(' ')[0]!) ? text : capitalized(text));

/** Nothing if there is no `error`. */
export function Trouble({ error }: { readonly error?: string | Error | null }): VNode | null {
  return error ? <Alert>{asSentence(typeof error === 'string' ? error : error.message)}</Alert> : null;
}

/** A bot's or a compiler's own words. */
export function Output({ text }: { readonly text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be within a keyboard's reach.
    <pre class="output" tabIndex={0}>
      {printableLines(text).trimEnd()}
    </pre>
  );
}

export function Notes({ lines }: { readonly lines: readonly string[] }): VNode | null {
  const items = lines.map((line) => <li key={line}>{asSentence(line)}</li>);
  return items.length > 0 ? <ul class="rules notes">{items}</ul> : null;
}
