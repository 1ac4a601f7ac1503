import { transform } from 'sucrase';
import type { Bot } from '../../core/bot.ts';
import type { Fault } from './jobs.ts';

/** Where a stack trace points into the user's module, the only code here that comes from a blob. */
const PLACE = /blob:\S+?:(\d+):\d+/;
const IMPORT = /^\s*import\s+(?:[\w$\s{},*]+?\sfrom\s*)?['"]([^'"]+)['"]/m;

export class Unplayable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** Runs the user's TypeScript as a module. Its lines keep their numbers. */
export async function loadBot(code: string): Promise<Bot> {
  const url = URL.createObjectURL(new Blob([compile(code)], { type: 'text/javascript' }));
  const module: { default?: Bot } = await import(/* @vite-ignore */ url).catch((error: unknown) => {
    throw new Unplayable(faultOf(error));
  });
  if (typeof module.default === 'function') return module.default;
  throw new Unplayable({ message: 'The file must have a function as its default export.' });
}

function compile(code: string): string {
  let script: string;
  try {
    script = transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new Unplayable({
      message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`,
      line: loc?.line,
    });
  }
  const imported = IMPORT.exec(script);
  if (!imported) return script;
  throw new Unplayable({
    message: `A bot in the browser is one file, so it can import only types, and not "${imported[1]}".`,
    line: script.slice(0, imported.index + imported[0].length).split('\n').length,
  });
}

export function faultOf(thrown: unknown): Fault {
  const line =
    thrown instanceof Error ? Number(PLACE.exec(thrown.stack ?? '')?.[1]) || placeOf(thrown) : undefined;
  return { message: thrown instanceof Error ? String(thrown) : `It threw ${textOf(thrown)}.`, line };
}

/** The line of an error that has no stack, such as a name declared twice. Only an error event tells it. */
function placeOf(error: Error): number | undefined {
  let line: number | undefined;
  const read = (event: ErrorEvent): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.filename.startsWith('blob:')) line = event.lineno;
  };
  addEventListener('error', read, { capture: true });
  reportError(error);
  removeEventListener('error', read, { capture: true });
  return line;
}

/** A value as a log shows it. */
export function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, item: unknown) => {
      if (typeof item === 'bigint') return String(item);
      return item instanceof Map || item instanceof Set ? [...item] : item;
    });
  } catch {
    return '(an object that holds itself)';
  }
}
