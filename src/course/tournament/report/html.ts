import { printableLines } from '../../../core/text.ts';

/** Markup that is safe to send on. Only `html` makes it, so any other string is shown as text. */
class Markup {
  constructor(readonly source: string) {}
}

export type Html = Markup;
type Part = Html | string | number | false | undefined | readonly Part[];

export function html(strings: TemplateStringsArray, ...parts: readonly Part[]): Html {
  return new Markup(strings.reduce((source, next, index) => source + print(parts[index - 1]) + next));
}

function print(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (part === false || part === undefined) return '';
  if (typeof part === 'object') return part.map(print).join('');
  return printableLines(String(part)).replace(/[&<>"']/g, (mark) => ESCAPES[mark]!);
}

const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
