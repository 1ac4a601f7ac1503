import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { type FilePlace, fileError } from './errors.ts';
import { describeIssue } from './schema.ts';
import type { SourceFile } from './text.ts';

/** Far more than any of our formats has, and far less than would overflow a stack. */
const MAX_DEPTH = 100;

/** Reads a JSON file that must fit `schema`. An error names the line and the key. */
export function parseJsonFile<Value>(file: SourceFile, schema: z.ZodType<Value>, locate = placeOfKey): Value {
  return checkJson(file, parseJson(file), schema, locate);
}

export function parseJson(file: SourceFile): unknown {
  if (file.text.trim() === '') throw fileError(file.name, 'the file is empty');
  let value: unknown;
  try {
    value = JSON.parse(file.text);
  } catch {
    const errors: ParseError[] = [];
    syntaxTree(file, errors);
    const [first] = errors;
    if (!first) throw fileError(file.name, 'not valid JSON');
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    throw fileError(file.name, `not valid JSON (${cause.toLowerCase()})`, placeAt(file, first.offset));
  }
  if (isDeeperThan(value, MAX_DEPTH)) throw fileError(file.name, `nested more than ${MAX_DEPTH} levels deep`);
  return value;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

/** Checks a value that was parsed from `file`. */
export function checkJson<Value>(
  file: SourceFile,
  value: unknown,
  schema: z.ZodType<Value>,
  locate = placeOfKey,
): Value {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  // A misspelled key is the cause where it also leaves one missing.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
  throw fileError(file.name, describeIssue(issue), locate(file, path));
}

/** Where the value at `path` stands or, if it is missing, the nearest thing around it. */
function placeOfKey(file: SourceFile, path: readonly PropertyKey[]): FilePlace {
  return { line: exactPlaceOfKey(file, path).line };
}

/** With the column, for files whose lines hold many values. */
export function exactPlaceOfKey(file: SourceFile, path: readonly PropertyKey[]): FilePlace {
  const tree = syntaxTree(file, []);
  const keys = path.filter((key) => typeof key !== 'symbol');
  for (let length = keys.length; tree && length >= 0; length--) {
    const node = findNodeAtLocation(tree, keys.slice(0, length));
    if (node) return placeAt(file, node.offset);
  }
  return {};
}

function syntaxTree(file: SourceFile, errors: ParseError[]): ReturnType<typeof parseTree> {
  try {
    return parseTree(file.text, errors, { disallowComments: true });
  } catch {
    // Nesting deep enough to overflow the stack; the error then goes without a line.
    return undefined;
  }
}

function placeAt(file: SourceFile, offset: number): Required<FilePlace> {
  const lines = file.text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}
