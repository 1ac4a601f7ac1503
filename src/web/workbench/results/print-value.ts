import type { Language } from '../worker/messages.ts';

const WIDTH = 56;
const PYTHON_WORDS = new Map<unknown, string>([
  [true, 'True'],
  [false, 'False'],
  [null, 'None'],
]);

/** JSON as the language writes it, with all that fits on a line kept on one. */
export function printValue(value: unknown, language: Language, indent = ''): string {
  if (typeof value !== 'object' || value === null)
    return (language === 'python' && PYTHON_WORDS.get(value)) || JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : (isList ? '' : `${JSON.stringify(key)}: `) + printValue(item, language, inner),
  );
  const [open, close] = isList ? '[]' : '{}';
  const line = parts.join(', ');
  const isNumbers = isList && value.every((item) => typeof item === 'number');
  if (isNumbers || (indent.length + line.length <= WIDTH && !line.includes('\n'))) return open + line + close;
  return `${open}\n${parts.map((part) => inner + part).join(',\n')}\n${indent}${close}`;
}
