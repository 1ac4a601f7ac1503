import { readFileSync } from 'node:fs';
import jsTokens from 'js-tokens';
import { expect, test } from 'vitest';
import { expectToSurviveDamage } from '../../../../test/support/damage.ts';
import { InputError } from '../../../core/errors.ts';
import { compile, WATCH } from './compile.ts';
import { LoopWatch } from './loop-watch.ts';
import { Crash } from './program.ts';

const starterOf = (game: string) => readFileSync(`kits/ts/${game}/bot.ts`, 'utf8');

function faultIn(code: string) {
  try {
    compile(code, 'library');
  } catch (error) {
    return error.fault;
  }
}

test.each(['hunt', 'race', 'rogue', 'cavern', 'dig', 'own-game'])(
  "each bracket that is dropped from %s's starter is reported on its line, or a closer on its opener's",
  (game) => {
    const code = starterOf(game);
    const openers = [];
    let at = 0;
    for (const { type, value } of jsTokens(code)) {
      const line = code.slice(0, at).split('\n').length;
      if (type === 'Punctuator' && '()[]{}'.includes(value)) {
        const lines = '([{'.includes(value) ? openers.push(line) && [line] : [line, openers.pop()];
        expect(lines, `${value} on line ${line}`).toContain(
          faultIn(code.slice(0, at) + code.slice(at + 1))?.line,
        );
      }
      at += value.length;
    }
    expect(faultIn(code)).toBeUndefined();
  },
);

test.each([
  ['function f() {\n  g();\n}\n}\n', 4, 'this "}" was never opened'],
  ["const a = f('b);\nconst c = 1;\n", 1, 'Unterminated string'],
  ['const a = ;\nf(\n', 1, 'Unexpected token'],
  ['const f = () => {\n  const a = 1;\n  let b = a +;\n};\n', 3, 'Unexpected token'],
])('%j fails on line %i', (code, line, message) => {
  expect(faultIn(code)).toMatchObject({ line, message: expect.stringContaining(message) });
});

test('damaged code compiles or gets a fault', () => {
  expectToSurviveDamage(starterOf('cavern'), (code) => {
    try {
      compile(code, 'library');
    } catch (error) {
      throw error instanceof Crash ? new InputError(`bot.ts:${error.fault.line}: ${error.message}`) : error;
    }
  });
});

test.each([
  'let n = 0; a: b: for (const x of [1, 2]) for (;;) { n += x; continue a; } return n;',
  'let n = 0; if (n) while (n); else do n++; while (n < 3)\nreturn n;',
  'let n = 0; for (var i = 0; i < 2; i++) n++\nfor (const k in [1]) n++;while (false);return n + i - 2;',
])('watched loops do what they did: %s', (body) => {
  const script = compile(`function f() { ${body} }`, '');
  const watch = new LoopWatch(3, () => {});
  watch.begin();
  expect(new Function(WATCH, `${script}; return f()`)(watch)).toBe(3);
  expect(script.split('\n')).toHaveLength(body.split('\n').length);
});
