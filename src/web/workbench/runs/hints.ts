// Advice on the slips that beginners make, where the language's own message does not name the cause.
import { listOf } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { messageDefinitions } from '../../../core/message-schema.ts';
import { formatNumber } from '../../../core/text.ts';
import { Completer } from '../editor/completion.ts';
import type { Fault, Language, Source } from '../worker/messages.ts';

/** A bot that is still playing after so many turns may well be going round in circles. */
export const MANY_TURNS = 10_000;

interface Slip {
  readonly language: Language;
  /** What the message, and then the code, must show. */
  readonly message: RegExp;
  readonly code: RegExp;
  readonly hint: string;
}

const SLIPS: readonly Slip[] = [
  {
    language: 'ts',
    message: /^SyntaxError/,
    code: /^import karst$|^\s*def \w+\(.*:$/m,
    hint: 'This looks like Python. Choose Python above the editor, and paste it there.',
  },
  {
    language: 'python',
    message: /^(Syntax|Indentation)Error/,
    code: /^export default\b/m,
    hint: 'This looks like TypeScript. Choose TypeScript above the editor, and paste it there.',
  },
  {
    language: 'ts',
    message: /^SyntaxError|not undefined/,
    code: /\breturn *\n\s*\{/,
    hint: 'A line break after "return" ends the statement. Put the "{" on the same line.',
  },
  {
    language: 'ts',
    message: /^TypeError|default export/,
    code: /^export default \w+\(/m,
    hint: 'Export the function itself, without calling it: "export default bot;".',
  },
  {
    language: 'ts',
    message: /^TypeError/,
    code: /\breturn \((view\b|\w+, *\w+)[^{)]*\) *=>/,
    hint: 'The function for the turns gets one argument, the turn. Take it apart with braces: ({ view, events }) => …',
  },
  {
    language: 'python',
    message: /^AttributeError: 'dict' object/,
    code: /^/,
    hint: 'Messages are dicts, so write view["name"] and not view.name.',
  },
];

/** The fault, with a hint if it has none and one fits. */
export function withHint(fault: Fault, { language, code }: Source, game: Game): Fault {
  const slip = SLIPS.find(
    (one) => one.language === language && one.message.test(fault.message) && one.code.test(code),
  );
  const isOfUndefined = language === 'ts' && fault.message.startsWith('TypeError');
  return {
    ...fault,
    hint: slip?.hint ?? fault.hint ?? (isOfUndefined ? unknownName(fault, code, game) : undefined),
  };
}

/** The first name on the faulty lines that the game's messages do not have where it stands. */
function unknownName({ line = 0, callers = [] }: Fault, code: string, game: Game): string | undefined {
  const completer = new Completer(messageDefinitions(game), 'ts');
  const lines = [line, ...callers.map((call) => call.line)];
  for (const { 1: owner, 2: name, index } of code.matchAll(/(\w+)\??\.(?=(\w+))/g)) {
    if (!lines.includes(code.slice(0, index).split('\n').length)) continue;
    const known = completer.suggest(code, code.indexOf('.', index) + 1)?.options.map(({ label }) => label);
    if (known && !known.includes(name!)) return `${owner} has no "${name}". It has ${listOf(known, 'and')}.`;
  }
  return undefined;
}

/** For a bot whose time has run out. */
export function circlingHint(turns: number): string | undefined {
  return turns > MANY_TURNS
    ? `No one turn was slow, but the game had taken ${formatNumber(turns)}. Watch it to see whether the bot goes round in circles.`
    : undefined;
}
