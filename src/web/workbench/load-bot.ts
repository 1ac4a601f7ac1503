import { transform } from 'sucrase';
import type { Bot } from '../../core/bot.ts';
import * as forBots from '../../library/for-bots.ts';
import type { Fault } from './worker-messages.ts';

/** Where a stack trace points into the user's module, the only code here that comes from a blob. */
const PLACE = /blob:\S+?:(\d+):\d+/;
const IMPORT = /^\s*import\s+(?:[\w$\s{},*]+?\sfrom\s*)?['"]([^'"]+)['"]/gm;

export class Unplayable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export interface BotModule {
  readonly default: Bot;
  readonly observations?: unknown;
}

const urlOf = (script: string): string =>
  URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

/** What `import ... from 'karst'` gets. A blob can reach this worker's code only through a global. */
function libraryUrl(): string {
  Object.assign(globalThis, { karstForBots: forBots });
  return urlOf(`export const { ${Object.keys(forBots).join(', ')} } = karstForBots;`);
}

/** Runs the user's TypeScript as a module. Its lines keep their numbers. */
export async function loadBot(code: string): Promise<BotModule> {
  const url = urlOf(compile(code));
  const module: Partial<BotModule> = await import(/* @vite-ignore */ url).catch((error: unknown) => {
    const fault = faultOf(error);
    throw new Unplayable(
      error instanceof SyntaxError && !fault.line ? { ...fault, line: placeOf(error) } : fault,
    );
  });
  if (typeof module.default === 'function') return module as BotModule;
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
  return script.replace(IMPORT, (statement, name: string, index: number) => {
    if (name === 'karst') return statement.replace(/karst(?=.$)/, libraryUrl());
    throw new Unplayable({
      message: `A bot in the browser is one file, so it can import only types and "karst", and not "${name}".`,
      line: script.slice(0, index + statement.length).split('\n').length,
    });
  });
}

export function faultOf(thrown: unknown): Fault {
  const line = thrown instanceof Error ? Number(PLACE.exec(thrown.stack ?? '')?.[1]) || undefined : undefined;
  return { message: thrown instanceof Error ? String(thrown) : `It threw ${textOf(thrown)}.`, line };
}

/** An error that is being reported only to learn its line. */
let probe: { line?: number } | undefined;

/** The line of an error that has no stack, such as a name declared twice. Only an error event tells it. */
function placeOf(error: Error): number | undefined {
  const answer: typeof probe = {};
  probe = answer;
  reportError(error);
  probe = undefined;
  return answer.line;
}

/** Hears of what is thrown outside a turn, as from a timer or a promise that nobody awaits. */
export function catchStrays(report: (thrown: unknown) => void): void {
  addEventListener('error', (event) => {
    event.preventDefault();
    if (!probe) report(event.error);
    else if (event.filename.startsWith('blob:')) probe.line = event.lineno;
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    report(event.reason);
  });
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
