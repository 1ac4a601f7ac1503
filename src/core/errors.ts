import { LOST_LETTER, shortened } from './text.ts';

/** A wrong call or input file. Its message is one line that names the cause, and the CLI exits 2. */
export class InputError extends Error {
  // Programs that use the library test for this name, so a new kind of it keeps the name.
  override readonly name: string = 'InputError';
}

/** What is wrong with a bot's own files. No other error is ever stored as the reason why it did not play. */
export class BotError extends InputError {
  readonly owner = 'bot';
}

/** A fault of the machine, such as a full disk. Nothing is stored for it, and the CLI exits 1. */
export class MachineError extends Error {
  override readonly name: string = 'MachineError';
}

/** A fault of the machine that no confined bot can bring about, so that trying again gives nobody a second chance. */
export class RetryableError extends MachineError {
  override readonly name = 'RetryableError';
}

/** A mistake in a game of one's own. It is no InputError, so that nothing takes it for a submission's fault. */
export class GameError extends Error {
  override readonly name = 'GameError';
}

export interface FilePlace {
  readonly line?: number;
  readonly column?: number;
}

export function fileError(file: string, cause: string, { line, column }: FilePlace = {}): InputError {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ');
  return new InputError(`${place}: ${cause}${cause.includes(LOST_LETTER) ? '; save the file as UTF-8' : ''}`);
}

/** `kind` names the version, as in "replay format". */
export function tooNewError(file: string, kind: string, found: number, known: number): InputError {
  return fileError(file, `${kind} ${found} needs a newer Karst; this one reads ${known}`);
}

export function unknownChoice(kind: string, given: string, choices: readonly string[]): InputError {
  const help = choices.length > 0 ? `choose ${listOf(choices, 'or')}` : 'there are none';
  return new InputError(`unknown ${kind} ${quote(given)}; ${help}`);
}

export function listOf(words: readonly string[], conjunction: 'and' | 'or'): string {
  return new Intl.ListFormat('en-GB', { type: conjunction === 'and' ? 'conjunction' : 'disjunction' }).format(
    words,
  );
}

const MOST_NAMED = 5;

/** As in "a, b or another". */
export function oneOf(names: readonly string[]): string {
  return listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), 'another'] : names, 'or');
}

/** Someone's text inside a message: quoted, on one line and of bounded length. */
export function quote(text: string, maxLength = 80): string {
  return JSON.stringify(shortened(text, maxLength));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
