import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { inventedCode } from '../../../test/support/invented-code.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { builtInFiles } from './built-in-code.ts';
import { compareCode } from './code-likeness.ts';
import { CODE_LIMITS, CodeReader } from './source-code.ts';

const read = (files) =>
  new CodeReader().read(Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text) })));
const compare = (students, starters = []) => compareCode(students.map(read), [], starters.map(read));
const python = (seed, functions = 4, prefix = 'v') => inventedCode(seed, functions, 'py', prefix).join('\n');
const range = (count) => [...Array(count).keys()];

describe.each([
  ['py', 'py', '# note', '"""A note."""'],
  ['java', 'java', '// note', '/** A note. */'],
  ['cpp', 'java', '// note', '/* A\nnote. */'],
  ['ts', 'ts', '// note', '/* A note. */'],
  ['rb', 'py', '# note', '# A note.'],
])('in a .%s file', (extension, language, remark, heading) => {
  test('a copy is found through new names, comments, numbers, layout, order and files', () => {
    const [first, ...rest] = inventedCode(1, 5, language, 'other')
      .map((text) => `${heading}\n${text.replaceAll('\n', ` ${remark}\n\n`).replaceAll(' = ', '=')}`)
      .map((text) => text.replace(/\b\d+\b/g, '7'))
      .reverse();
    const code = compare([
      { [`bot.${extension}`]: inventedCode(1, 5, language).join('') },
      { [`main.${extension}`]: first, [`lib/rest.${extension}`]: rest.join('') },
      { [`bot.${extension}`]: inventedCode(2, 5, language).join('') },
    ]);
    expect(code.between(0, 1)).toBeGreaterThan(0.98);
    expect(code.between(0, 2)).toBeLessThan(0.15);
  });
});

test.each([
  ['bot.py', 'x = "# a" + y', "x = 'b' + y # \""],
  ['bot.py', 'def f(x: list[int], y: Room = 1) -> None:', 'def g(x, y=1):'],
  ['bot.js', "import a from 'b';f(a)", 'f(a)'],
  ['bot.sh', 'x=$# + y', 'x=$# + y # note'],
  ['Bot.java', "final int x = this.y + '\"';", 'int x = y + "//";'],
  ['bot.ts', 'const x: number = y! + f<string>("a" as Room);', "let x = y + f('b')"],
])('in %s, `%s` is the same as `%s`', (name, one, other) => {
  const [a, b] = [one, other].map((line) => read({ [name]: `${line}\nz = 1\n` }));
  expect(a.files[0].sum).toBe(b.files[0].sum);
  expect(a.files[0].lines.at(-1)).toBe(2);
});

test('CRLF and UTF-16 make no difference, and a script needs no extension', () => {
  const saved = Buffer.from(`\uFEFF${python(1).replaceAll('\n', '\r\n')}`, 'utf16le');
  const code = compare([{ 'a.py': python(1) }, { 'B.PY': saved }, { run: `#!/bin/python3\n${python(1)}` }]);
  expect([code.between(0, 1), code.between(0, 2)]).toEqual([1, 1]);
});

test('padding does not hide a copy', () => {
  const code = compare([{ 'a.py': python(1) }, { 'a.py': python(2, 40) + python(1) }]);
  expect(code.between(0, 1)).toBe(1);
});

test('the starter is discounted, and one like change to it is no finding', () => {
  const starter = python(0, 10);
  const changed = starter.replace('def vf3', 'v0 = [v1 for v1 in v2]\ndef vf3');
  const bots = [
    starter,
    starter,
    starter + python(1),
    starter + python(2),
    starter + python(1),
    changed,
    changed,
  ];
  const code = compare(
    bots.map((text) => ({ 'bot.py': text })),
    [{ 'bot.py': starter }],
  );
  expect(code.between(0, 1)).toBe(0);
  expect(code.between(2, 3)).toBeLessThan(0.15);
  expect(code.between(2, 4)).toBe(1);
  expect(code.between(5, 6)).toBeLessThan(0.2);
});

test.each([
  [4, 2],
  [8, 5],
  [12, 8],
  [40, 10],
])('of %i who have one engine, a ring of %i stands out', (size, ring) => {
  const engine = python(-1, 40);
  const own = (student) => python(student < ring ? 0 : student, 6, `s${student}_`);
  const code = compare(range(size).map((student) => ({ 'engine.py': engine, 'bot.py': own(student) })));
  expect(code.between(0, ring - 1)).toBe(1);
  expect(code.between(0, size - 1)).toBeLessThan(0.15);
  expect(code.between(size - 2, size - 1)).toBeLessThan(0.15);
  expect(code.common).toEqual([{ file: 'engine.py', holders: range(size) }]);
});

test('a ring whose members each added something stands out, beside a handout that all pasted in', () => {
  const bot = (student) =>
    python(-1, 20) + python(student < 8 ? 100 : student + 100, 10) + python(student, 1);
  const code = compare(range(30).map((student) => ({ 'bot.py': bot(student) })));
  expect(code.between(0, 7)).toBeGreaterThan(0.8);
  expect(code.between(0, 8)).toBeLessThan(0.15);
});

test('a class in which all have the same bot is one ring', () => {
  const code = compare(range(10).map(() => ({ 'bot.py': python(1) })));
  expect(code.between(0, 9)).toBe(1);
});

test('a passage has its files and lines, and matching lines share a row', () => {
  const lines = python(1, 2).trimEnd().split('\n');
  const copy = ['# mine', '', ...lines.slice(0, 3), '    # really', ...lines.slice(3)];
  const code = compare([{ 'a.py': lines.join('\n') }, { 'lib/b.py': copy.join('\n') }]);
  const [passage, ...others] = code.passages(0, 1);
  expect(others).toEqual([]);
  expect(passage.a).toEqual({ file: 'a.py', firstLine: 1, lastLine: lines.length });
  expect(passage.b).toEqual({ file: 'lib/b.py', firstLine: 3, lastLine: copy.length });
  expect(passage.rows[3]).toEqual([null, { number: 6, text: '    # really', isMatch: false }]);
  expect(passage.rows.toSpliced(3, 1).map(([a, b]) => [a.text, b.text])).toEqual(
    lines.map((line) => [line, line]),
  );
});

test.each(['py', 'java', 'ts', 'rb', 'sh', 'php', 'lua', 'ml', 'scm'])(
  'a damaged .%s file is read whole, and its tokens lie on its lines in order',
  (extension) => {
    const marks = '/* a */ """b""" `c` \'d\' --[[ e ]] (* f *)\n=pod\n=cut\nlet g: Map<A, B>[] = h!; # i\n';
    const property = fc.property(damaged(marks + python(1, 1)), (text) => {
      const { files, unread } = read({ [`a.${extension}`]: text });
      const lines = [1, ...(files[0]?.lines ?? []), text.split('\n').length];
      expect([unread, lines]).toEqual([[], lines.toSorted((a, b) => a - b)]);
    });
    fc.assert(property, { numRuns: 25 });
  },
);

test('code is read whole up to its limits', () => {
  const unreadIn = (text: string) => read({ 'a.py': text }).unread;
  const { tokens, bytes } = CODE_LIMITS;
  expect([tokens, tokens + 1].map((count) => unreadIn('+ '.repeat(count)))).toEqual([[], ['a.py']]);
  expect([bytes, bytes + 1].map((count) => unreadIn('#'.repeat(count)))).toEqual([[], ['a.py']]);
});

test('a huge file is cut and named, and the small ones are read', () => {
  const code = read({ 'a.py': 'x = 1\n'.repeat(1e6), 'bot.py': python(1), 'data.txt': 'x y' });
  expect(code.runs.length).toBe(CODE_LIMITS.tokens);
  expect(code.files.map(({ name }) => name)).toEqual(['bot.py', 'a.py']);
  expect(code.unread).toEqual(['a.py']);
});

test.each(BUILT_IN_GAMES.games)(
  "$id's champion is found without its types, and is not the random bot",
  (game) => {
    const all = builtInFiles(game);
    const files = all.at(-1).filter(({ name }) => name.includes('/champion/'));
    const copy = files.map(({ content }) => transformSync(String(content), { loader: 'ts' }).code);
    const builtIns = all.map((each) => new CodeReader().read(each));
    const code = compareCode(
      [read(Object.fromEntries(copy.map((text, at) => [`${at}.js`, text])))],
      builtIns,
      [],
    );
    expect(code.between(0, all.length)).toBeGreaterThan(0.9);
    expect(code.between(0, 1)).toBeLessThan(0.5);
    expect(code.own.every((tokens) => tokens > 40)).toBe(true);
  },
);
