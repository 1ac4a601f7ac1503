import type { z } from 'zod';
import { type FilePlace, fileError } from './errors.ts';
import { firstSyntaxFault, nestingOf, offsetOfKey } from './json-text.ts';
import { describeIssue } from './schema.ts';
import { formatNumber, type SourceFile } from './text.ts';

/** Far more than any of our formats has, and far less than would overflow a stack. */
const MAX_DEPTH = 100;
/** More than the longest game has. Each takes twenty times the room of its two characters. */
const MAX_CONTAINERS = 5_000_000;

/** Reads a JSON file that must fit `schema`. An error names the line and the key. */
export function parseJsonFile<Value>(file: SourceFile, schema: z.ZodType<Value>, locate = placeOfKey): Value {
  return checkJson(file, parseJson(file), schema, locate);
}

export function parseJson(file: SourceFile): unknown {
  if (file.text.trim() === '') throw fileError(file.name, 'the file is empty');
  const { count, depth } = nestingOf(file.text);
  const isTooBulky = depth > MAX_DEPTH || count > MAX_CONTAINERS;
  try {
    if (!isTooBulky) return JSON.parse(file.text);
  } catch {
    // The engine's message has no line.
  }
  const fault = firstSyntaxFault(file.text);
  if (fault) throw fileError(file.name, `not valid JSON (${fault.cause})`, placeAt(file, fault.offset));
  if (depth > MAX_DEPTH) throw fileError(file.name, `nested more than ${MAX_DEPTH} levels deep`);
  const tooMany = `it holds more than ${formatNumber(MAX_CONTAINERS)} lists and objects`;
  throw fileError(file.name, isTooBulky ? tooMany : 'not valid JSON');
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
  const offset = offsetOfKey(file.text, path);
  return offset === undefined ? {} : placeAt(file, offset);
}

function placeAt({ text }: SourceFile, offset: number): Required<FilePlace> {
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}
