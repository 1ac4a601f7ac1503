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

/** The one reader of users' files: UTF-8 or UTF-16, with or without a mark, and any line ends. */
export function decodeFile(name: string, bytes: Uint8Array): SourceFile {
  return sourceFile(name, decode(bytes));
}

/** The same clean-up for a file that is text already. */
export function sourceFile(name: string, text: string): SourceFile {
  return { name, text: text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n') };
}

/** By the byte-order mark, or by where the zero byte of a first ASCII character lies. */
export function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = unicodeEncodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The lines that hold something, less their trailing spaces. */
export function contentLines(file: SourceFile): SourceLine[] {
  return file.text
    .split('\n')
    .map((text, index) => ({ number: index + 1, text: text.trimEnd() }))
    .filter(({ text }) => text !== '');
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

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

/** Grouped by commas whatever the locale, with at most `decimals` places. */
export function formatNumber(value: number, decimals = 3): string {
  const [whole = '', fraction] = String(Number(value.toFixed(decimals))).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}
