import { printableJson } from '../../core/text.ts';

/** A document for `--json`, with its newline. */
export function printJson(document: unknown, indent?: number): string {
  return `${printableJson(JSON.stringify(document, null, indent))}\n`;
}
