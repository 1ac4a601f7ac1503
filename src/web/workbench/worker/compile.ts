import { type ParseError, parse } from '@babel/parser';
import type { Loop, Node } from '@babel/types';
import { transform } from 'sucrase';
import { unpairedBracket } from './brackets.ts';
import type { Fault } from './messages.ts';
import { Crash } from './program.ts';

/** The global by which the compiled code finds its LoopWatch. */
export const WATCH = 'karstLoopWatch';

const LOOPS = new Set([
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
  'WhileStatement',
  'DoWhileStatement',
]);

type Edit = readonly [from: number, to: number, text: string];

/** The user's TypeScript as a module whose lines have the same numbers. `libraryUrl` stands in for "karst". */
export function compile(code: string, libraryUrl: string): string {
  const tree = treeOf(code);
  const first = tree.body[0]?.start ?? code.length;
  const lists = `const { entered: karstEntered, turned: karstTurned } = ${WATCH};`;
  const watched = edited(code, [[first, first, lists], ...loopEdits(tree)]);
  const script = transform(watched, { transforms: ['typescript'], disableESTransforms: true }).code;
  // Only now are the imports of types gone.
  const imports = treeOf(script).body.flatMap((node) => ('source' in node && node.source) || []);
  const edits = imports.map(({ value, start, end, loc }): Edit => {
    if (value === 'karst') return [start!, end!, JSON.stringify(libraryUrl)];
    const message = `A bot in the browser is one file, so it can import only types and "karst", and not "${value}".`;
    throw new Crash({ message, line: loc!.start.line }, true);
  });
  return edited(script, edits);
}

function treeOf(code: string): ReturnType<typeof parse>['program'] {
  try {
    return parse(code, { sourceType: 'module', plugins: ['typescript'], attachComment: false }).program;
  } catch (error) {
    throw new Crash(syntaxFault(code, error as ParseError & Error), true);
  }
}

function syntaxFault(code: string, error: ParseError & Error): Fault {
  const message = error.message.replace(/\.? \(\d+:\d+\)$/, '');
  const { line } = error.loc;
  // An open quote swallows brackets.
  const bracket = message.startsWith('Unterminated') ? undefined : unpairedBracket(code);
  if (!bracket) return { message: `SyntaxError: ${message}`, line };
  // An error before the bracket is reached is another one.
  if (line < bracket.line!)
    return { message: `SyntaxError: ${message}`, line, hint: `On line ${bracket.line}, ${bracket.message}.` };
  return { message: `SyntaxError: ${bracket.message}`, line: bracket.line };
}

/** Has each loop tell when it is entered and when it goes round. `statement` is the node with its labels. */
function loopEdits(node: Node, statement = node): Edit[] {
  const inner = Object.values(node)
    .flat()
    .filter((child): child is Node => typeof child?.type === 'string')
    .flatMap((child) => loopEdits(child, node.type === 'LabeledStatement' ? statement : child));
  if (!LOOPS.has(node.type)) return inner;
  const { body, loc } = node as Loop;
  const { line } = loc!.start;
  const insert = (at: Node['start'], text: string): Edit => [at!, at!, text];
  return [
    insert(statement.start, `{karstEntered[${line}]=1;`),
    insert(body.start, `{karstTurned[${line}]=1;if(--karstTurned[0]<0)${WATCH}.check();`),
    ...inner,
    insert(body.end, '}'),
    insert(statement.end, '}'),
  ];
}

function edited(code: string, edits: readonly Edit[]): string {
  let [text, done] = ['', 0];
  for (const [from, to, insert] of edits.toSorted(([a], [b]) => a - b)) {
    text += code.slice(done, from) + insert;
    done = to;
  }
  return text + code.slice(done);
}
