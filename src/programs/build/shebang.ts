// What runs a script, by its `#!` line. From Windows or an archive it may have CRLF, a byte-order mark or no right to run.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText } from '../../core/text.ts';
import type { LoadedFile } from '../bundle.ts';

export const SHELL = /^(ba|da|z|k)?sh$/;
const ELF = Buffer.from('\x7fELF', 'latin1');
/** Enough for a `#!` line. */
const HEAD_BYTES = 512;

export interface Script {
  /** The words that run it, before its own name. */
  readonly runner: readonly string[];
  readonly isShell: boolean;
  /** Whether the system could start it as it is, given the right to. */
  readonly startsItself: boolean;
  /** Its bytes with Unix's line ends, if they differ. Of a script for no shell, only the `#!` line needs them. */
  readonly mended?: Buffer;
}

/** Undefined for a file that has no `#!` line and is not named as a shell's script. */
export function scriptOf(name: string, content: Buffer): Script | undefined {
  const line = /^#!(?!\[)([^\0\r\n]*)/.exec(decodeText(content.subarray(0, HEAD_BYTES)))?.[1]?.trim();
  if (!line && !/\.(ba)?sh$/i.test(name)) return undefined;
  const [path = '', ...words] = (line || 'bash').split(/\s+/);
  const isThere = process.platform !== 'win32' && path.startsWith('/') && existsSync(path);
  // A path of its author's machine, such as Homebrew's, stands for the program of that name.
  const named =
    basename(path) === 'env'
      ? words.filter((word) => word !== '-S')
      : [isThere ? path : basename(path), ...words];
  const runner = named[0] ? named : ['bash'];
  const isShell = SHELL.test(basename(runner[0]!));
  // Latin-1 keeps every byte, as of a payload after the script's end.
  const bytes = content.toString('latin1');
  const text = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(bytes)
    ? Buffer.from(decodeText(content)).toString('latin1')
    : bytes;
  const isCrlf = /^[^\n]*\r\n/.test(text) || (isShell && !text.includes('\0'));
  const unix = isCrlf ? text.replace(isShell ? /(?<!\r)\r+(\n|$)/g : /(?<!\r)\r+(\n)/, '$1') : text;
  const mended = unix === bytes ? undefined : Buffer.from(unix, 'latin1');
  return {
    runner,
    isShell,
    startsItself: (line ? isThere : process.platform === 'linux') && !mended,
    mended,
  };
}

/** A file as it goes into a bot's copy, where any script may start any other. */
export function readyToRun(file: LoadedFile): LoadedFile {
  if (file.kind === 'link') return file;
  const script = scriptOf(file.name, file.content);
  const isProgram = script !== undefined || file.content.subarray(0, ELF.length).equals(ELF);
  return isProgram ? { ...file, kind: 'program', content: script?.mended ?? file.content } : file;
}
