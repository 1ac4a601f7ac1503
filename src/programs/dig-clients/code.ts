import { posix } from 'node:path';
import { decodeFile } from '../../core/text.ts';
import { onFile } from '../../system/file-errors.ts';
import { readAtMost } from '../../system/files.ts';
import type { BotFile } from '../bot-files.ts';
import { HEADER } from '../build/languages/c.ts';
import { type Language, languageOf } from '../build/languages.ts';

/** Less than for other sources, as each file's code is held and searched again for every program that uses it. */
const SEARCHED_BYTES = 300_000;
const OTHERS_CODE = /(^|\/)(\.|node_modules\/|site-packages\/)/;

const STRING = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?/g;
/** Strings are matched too, as `ws://` begins no comment. */
const COMMENT = new RegExp(String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$))|${STRING.source}`, 'g');
const PYTHON_COMMENT = new RegExp(
  String.raw`(#.*|(?<=(?:^|\n)[ \t]{0,40})(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)))|${STRING.source}`,
  'g',
);
const IMPORT: Partial<Record<Language, RegExp>> = {
  python: /^[ \t]*(from|import)\b.*/gm,
  module: /\b(from|import|require)[\s(]{0,9}["'`]\.[^"'`\n]{0,200}/g,
  cpp: /#[ \t]*include.*/g,
  // A class of the same package needs no import.
  java: /.+/g,
};

export interface Source {
  readonly name: string;
  readonly language: Language;
  /** As it was saved. */
  readonly text: string;
  /** Without its comments. */
  readonly code: string;
  /** The words by which it may name other files. */
  readonly imports: ReadonlySet<string>;
}

/** The source files of a submission, and which of them use which. */
export class Code {
  readonly sources: readonly Source[];
  private readonly byStem = new Map<string, Source[]>();

  constructor(files: readonly BotFile[]) {
    this.sources = files.flatMap((file) => sourceOf(file) ?? []);
    for (const source of this.sources) {
      const stem = stemOf(source.name);
      if (!this.byStem.get(stem)?.push(source)) this.byStem.set(stem, [source]);
    }
  }

  find(name: string): Source | undefined {
    return this.sources.find((source) => source.name === posix.normalize(name));
  }

  /** The files that it imports. Of namesakes, those beside it. */
  usedBy(user: Source): Source[] {
    return [...user.imports].flatMap((word) => {
      const named = (this.byStem.get(word) ?? []).filter(({ language }) => language === user.language);
      const beside = named.filter(({ name }) => posix.dirname(name) === posix.dirname(user.name));
      return (beside.length > 0 ? beside : named).filter((source) => source !== user);
    });
  }

  /** The code of a file and of all that it uses, its own first. */
  programOf(entry: Source): string {
    const parts = new Set([entry]);
    for (const part of parts) for (const used of this.usedBy(part)) parts.add(used);
    return [...parts].map(({ code }) => code).join('\n');
  }
}

function sourceOf({ name, path, onDisk, kind }: BotFile): Source | undefined {
  const language = HEADER.test(name) ? 'cpp' : languageOf(name);
  const imported = language && IMPORT[language];
  if (!imported || kind === 'link' || OTHERS_CODE.test(name)) return undefined;
  const bytes = onFile(path, () => readAtMost(onDisk as string, SEARCHED_BYTES));
  const { text } = decodeFile(name, bytes);
  const comment = language === 'python' ? PYTHON_COMMENT : COMMENT;
  const code = text.replace(comment, (found, isComment) => (isComment ? ' ' : found));
  const lines = (language === 'java' ? code.replace(STRING, ' ') : code).match(imported) ?? [];
  const imports = new Set(lines.join(' ').match(language === 'java' ? /[\p{L}\d_]+/gu : /[\p{L}\d_-]+/gu));
  return { name, language, text, code, imports };
}

/** The word that imports it. */
function stemOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return name === '__init__' || name === 'index' ? posix.basename(dir) : name;
}
