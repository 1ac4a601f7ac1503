import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A decoded file, with the name that errors call it by. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface SourceLine {
  /** Counted from 1, as in an editor. */
  readonly number: number;
  readonly text: string;
}

/** The one way from bytes to text: by the byte-order mark, or else as UTF-8. */
export const decodeText: (bytes: Uint8Array) => string = legacyHookDecode;

/** What stands in decoded text for a letter that was saved in a Windows code page. */
export const LOST_LETTER = '\uFFFD';

/** The one reader of users' files. */
export function decodeFile(name: string, bytes: Uint8Array): SourceFile {
  return sourceFile(name, decodeText(bytes));
}

/** The same clean-up for a file that is text already. */
export function sourceFile(name: string, text: string): SourceFile {
  // Not by `replace`, which takes forty bytes for each line.
  return { name, text: withoutInvisibles(text).split('\r\n').join('\n').split('\r').join('\n') };
}

/** Drops spare marks, and the zeros between the letters of UTF-16 that was saved without one. */
export function withoutInvisibles(text: string): string {
  return text.replace(/^\uFEFF+|\0/g, '');
}

/** A warning, if a letter was lost in `used`: the parts of the file that matter, which its comments do not. */
export function lostLetterWarnings(file: string, used: unknown): string[] {
  const isDamaged = JSON.stringify(used).includes(LOST_LETTER);
  return isDamaged ? [`${file}: some of its letters cannot be read; save it as UTF-8`] : [];
}

/** The lines that hold something, less their trailing spaces. */
export function contentLines(file: SourceFile): SourceLine[] {
  return [...eachContentLine(file)];
}

/** The same, one by one: a padded file has millions of lines. */
export function* eachContentLine({ text: whole }: SourceFile): Generator<SourceLine, void> {
  for (let [number, start] = [1, 0]; start < whole.length; number++) {
    const found = whole.indexOf('\n', start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end).trimEnd();
    if (text !== '') yield { number, text };
    start = end + 1;
  }
}

/** No more of them than a format has room for. */
export function firstContentLines(file: SourceFile, count: number): SourceLine[] {
  const lines: SourceLine[] = [];
  for (const line of eachContentLine(file)) if (lines.push(line) === count) break;
  return lines;
}

/** `text`, cut short with a mark if it is longer than `length`. */
export function shortened(text: string, length: number): string {
  // Joined anew, since a slice would keep the whole text in memory.
  return text.length > length ? `${text.split('', length).join('')}…` : text;
}

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, so that someone's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** As `printable`, for logs and compilers' output, whose line breaks and tabs matter. */
export function printableLines(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, printable);
}

/** JSON that says the same. `JSON.stringify` leaves DEL, the C1 controls and the marks of direction as they are. */
export function printableJson(json: string): string {
  return json.replace(CONTROLS, (control) => (control === '\n' ? control : printable(control)));
}

/** Someone's value, for a message. `JSON.parse` reads a deeper nesting than `JSON.stringify` can write. */
export function jsonForMessage(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'undefined';
  } catch {
    return '(a value that cannot be written as JSON)';
  }
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

/** Grouped by commas, with at most `decimals` places. Intl's formatter would cost every command 7 MB. */
export function formatNumber(value: number, decimals = 3): string {
  const [whole = '', fraction] = String(Number(value.toFixed(decimals))).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

/** A percentage. Only certainty shows as 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance <= 0 || chance > 1 - 1e-9) return chance <= 0 ? '0%' : '100%';
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

/** As in "an 8% chance". */
export function aChance(chance: number): string {
  const figure = formatChance(chance);
  return `${/^(8|11%|18%)/.test(figure) ? 'an' : 'a'} ${figure} chance`;
}
