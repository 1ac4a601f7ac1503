// Gradescope gives a folder submission_NUMBER for each student or group, and one file that says whose they are.

import { isAlias, isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { fileError } from '../../../core/errors.ts';
import { decodeFile, decodeText } from '../../../core/text.ts';
import { isFile, type TreeNode } from '../../submissions/tree.ts';
import { type Author, folderWith, type HandIn, type Understood } from '../hand-in.ts';

const METADATA = /^submission_metadata\.ya?ml$/i;
/** The output of every earlier run, which can make up a hundred megabytes. */
const BULK = /^ {2}:(results|history):/;
const IN_A_BLOCK = /^( {3}| {2}-|\s*$)/;

export async function gradescope(items: readonly TreeNode[]): Promise<Understood> {
  const metadata = items.filter(isFile).find(({ name }) => METADATA.test(name));
  if (!metadata) return { handIns: [], rest: items };
  const { name: file, text } = decodeFile(metadata.name, await metadata.read());
  const byName = new Map(items.map((item) => [item.name, item]));
  byName.delete(file);
  const handIns = [...readAuthors(file, text)].map(([folder, authors]): HandIn => {
    const files = byName.get(folder) ?? folderWith([]);
    byName.delete(folder);
    const name = authors.map((author) => author.name || author.ids[0]).join(' & ') || folder;
    return { system: 'Gradescope', name, authors, isLate: false, files, unused: [] };
  });
  return { handIns, rest: [...byName.values()] };
}

/** By the name of their folder. */
function readAuthors(file: string, text: string): Map<string, Author[]> {
  // With this schema all is text, so that the id 0123 keeps its zero.
  const document = parseDocument(withoutBulk(text), {
    schema: 'failsafe',
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) throw fileError(file, `not valid YAML (${error.code})`, { line: error.linePos?.[0].line });
  const field = (node: unknown, key: string): unknown => {
    const map = isAlias(node) ? node.resolve(document) : node;
    const value = isMap(map) ? (map.get(`:${key}`, true) ?? map.get(key, true)) : undefined;
    return isAlias(value) ? value.resolve(document) : value;
  };
  const textOf = (node: unknown, key: string): string => {
    const value = field(node, key);
    if (!isScalar(value)) return '';
    // Ruby writes a name with accents in Base64 if it does not know its encoding.
    const isBinary = value.tag === '!binary';
    return (
      isBinary ? decodeText(Buffer.from(String(value.value), 'base64')) : String(value.value ?? '')
    ).trim();
  };
  if (!isMap(document.contents)) throw fileError(file, 'it lists no submissions');
  return new Map(
    document.contents.items.map(({ key, value }) => {
      const submitters = field(value, 'submitters');
      const authors = (isSeq(submitters) ? submitters.items : []).map((one) => ({
        name: textOf(one, 'name'),
        ids: [textOf(one, 'sid'), textOf(one, 'email')].filter(Boolean),
      }));
      return [String(key), authors];
    }),
  );
}

/** Its lines stay as empty ones, so that an error names the right line. */
function withoutBulk(text: string): string {
  let isInBulk = false;
  const blanked = (line: string): string => {
    isInBulk = BULK.test(line) || (isInBulk && IN_A_BLOCK.test(line));
    return isInBulk ? '' : line;
  };
  return text.split('\n').map(blanked).join('\n');
}
