import { format } from 'node-inspect-extracted';
import type { Call, Fault } from './messages.ts';

/** A line of a stack trace in the user's module, the only code here that comes from a blob. Firefox writes `name@`. */
const CALL = /^\s*(?:at (?:async |new )?)?(?:([\w$.]+)\S*?(?: \(|@))?.*?blob:\S+?:(\d+):\d+/gm;

/** What the user's TypeScript threw, with the lines of its stack trace. */
export function faultOf(thrown: unknown): Fault {
  if (!(thrown instanceof Error)) return { message: format('It threw %O.', thrown) };
  const message = String(thrown);
  // Chromium's trace begins with the message, which may be long, or quote another trace.
  const trace = String(thrown.stack).replace(message, '');
  const [first, ...callers] = [...trace.matchAll(CALL)].map(
    ([, name, line]): Call => ({ line: Number(line), name }),
  );
  return { message, line: first?.line, callers };
}
