import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../../test/support/damage.ts';
import { Pipes } from './pipes.ts';
import { faultOf } from './thrown.ts';

const TRACE = '\n    at choose (blob:http://localhost/1:12:5)\n    at async blob:http://localhost/1:30:9';
const thrown = (message: string, trace: string) =>
  Object.assign(new Error(message), { stack: `Error: ${message}${trace}` });

test("a fault's lines are those of its own trace, whatever its message says", () => {
  const property = fc.property(damaged('failed:\n    at other (blob:http://localhost/1:7:1)'), (message) => {
    expect(faultOf(thrown(message, TRACE))).toMatchObject({ line: 12, callers: [{ line: 30 }] });
  });
  fc.assert(property);
});

test('a damaged trace gives its message, and only lines that it names', () => {
  const property = fc.property(damaged(TRACE), (trace) => {
    const { message, line, callers } = faultOf(thrown('oh', trace));
    const named = trace.match(/(?<=:)\d+(?=:\d)/g)?.map(Number) ?? [];
    expect(message).toBe('Error: oh');
    for (const call of [{ line }, ...callers]) expect([...named, undefined]).toContain(call.line);
  });
  fc.assert(property);
});

test("Python's whole lines are its answers, however they are cut, and the lack of one is a crash", () => {
  const property = fc.property(
    damaged('{"type": "ready"}\n{"type": "move"}\n'),
    fc.nat(40),
    (output, cut) => {
      const heard = [];
      function* talk() {
        try {
          for (;;) heard.push(yield { line: '{}', needsAnswer: true });
        } catch (crash) {
          heard.push(crash.message);
        }
      }
      const pipes = new Pipes(talk());
      pipes.open();
      for (const piece of [output.slice(0, cut), output.slice(cut)]) pipes.write(piece);
      while (pipes.read(new Uint8Array(2)) > 0);
      pipes.close(undefined);
      expect(heard).toEqual([...output.split('\n').slice(0, -1), expect.stringContaining('waits for input')]);
    },
  );
  fc.assert(property);
});
