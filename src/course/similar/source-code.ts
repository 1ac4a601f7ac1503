import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { decodeFile, decodeText, type SourceFile } from '../../core/text.ts';
import { projectRowOf } from '../../programs/build/projects.ts';
import { isVendored } from '../../programs/build/recipe-files.ts';
import type { LoadedFile } from '../../programs/bundle.ts';
import { syntaxOf } from './syntax.ts';
import { type Tokens, tokenize } from './tokens.ts';

/** For each entrant. Cornell's whole repository with a solver in it is about a fifth of either. */
export const CODE_LIMITS = { bytes: 2 * 1024 * 1024, tokens: 100_000 } as const;
const FIRST_LINE_BYTES = 100;

export type NamedBytes = Pick<LoadedFile, 'name' | 'content'>;

export interface CodeFile extends SourceFile, Tokens {
  /** The place of its first token among those of all the files. */
  readonly start: number;
  /** Known to be the course's, so it counts for nothing. */
  readonly isGiven?: boolean;
}

/** The source files of one bot, with their tokens end to end. */
export interface Code {
  /** The smallest first. */
  readonly files: readonly CodeFile[];
  readonly runs: Float64Array;
  /** The files that were not read to their end. */
  readonly unread: readonly string[];
}

/** Reads a file that many have only once. */
export class CodeReader {
  private readonly known = new Map<string, Tokens & { readonly text: string }>();

  /** Small files come first, so that a huge one cannot crowd them out. */
  read(all: readonly NamedBytes[]): Code {
    const files: CodeFile[] = [];
    const unread: string[] = [];
    const isProject = all.some(({ name }) => projectRowOf(name));
    let [bytes, tokens] = [0, 0];
    for (const { name, content } of all.toSorted((a, b) => a.content.length - b.content.length)) {
      const syntax = syntaxOf(name, decodeText(content.subarray(0, FIRST_LINE_BYTES)).split('\n')[0]!);
      // A project's dependencies would crowd out its own code.
      if (!syntax || (isProject && isVendored(name))) continue;
      const room = CODE_LIMITS.tokens - tokens;
      const part = content.subarray(0, room > 0 ? CODE_LIMITS.bytes - bytes : 0);
      if (part.length === 0) {
        if (content.length > 0) unread.push(name);
        continue;
      }
      const key = createHash('sha256').update(part).update(extname(name)).digest('base64');
      let file = this.known.get(key);
      if (!file || file.runs.length > room) {
        const { text } = decodeFile(name, part);
        file = { ...tokenize(text, syntax, room), text };
        if (!file.isCut) this.known.set(key, file);
      }
      if (file.isCut || part.length < content.length) unread.push(name);
      if (file.runs.length > 0) files.push({ ...file, name, start: tokens });
      bytes += part.length;
      tokens += file.runs.length;
    }
    const runs = new Float64Array(tokens);
    for (const file of files) runs.set(file.runs, file.start);
    return { files, runs, unread };
  }
}

export function fileAt({ files }: Code, token: number): CodeFile {
  return files.findLast(({ start }) => start <= token)!;
}
