import { printable } from '../core/text.ts';

/** A line on stderr. It may hold anyone's text. */
export function notify(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** The same on stdout. */
export function printLine(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}
