import { quote } from 'shlex';
import { printable } from '../core/text.ts';

/** A karst command that can be pasted into a shell. */
export function karstCommand(...args: readonly string[]): string {
  return printable(['karst', ...args].map(quote).join(' '));
}
