import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { sourceFile } from '../../core/text.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { parseClientsManifest } from '../build/manifest.ts';
import { parseHostLine } from '../process/client-host.ts';
import { findClientsAt } from './find.ts';

test('a manifest for clients survives damage', () => {
  const text = '{"Protocol": "websocket", "tunneler": ["a.py"], "detector": ["b.py", "-x"], "port": 9000}';
  expectToSurviveDamage(text, (input) => parseClientsManifest(sourceFile('bot.json', input)));
});

test.each([
  [
    'a.py',
    '"""Notes"""\nrole, port = sys.argv[1], int(sys.argv[2]) # 9000\nwebsockets.connect("ws://lab:9000").send({"role": "Tunneler", "edges": []})',
  ],
  [
    'a.js',
    'const port = process.argv[2] ?? 9000; /* notes */\nnew WebSocket(`ws://lab:` + port).send({ role: "Detector", vertices })',
  ],
])('a damaged %s is no client, or one with usable ports, hosts and arguments', (name, text) => {
  const folder = scratch();
  const outcomes = new Set();
  fc.assert(
    fc.property(damaged(text), (input) => {
      writeFileSync(join(folder, name), input);
      const found = findClientsAt(folder, true, () => {});
      outcomes.add(found === undefined);
      for (const port of found?.ports ?? []) expect(port > 1024 && port < 65_536).toBe(true);
      for (const host of found?.hosts ?? []) expect(host).toMatch(/^[a-z\d.-]+$/i);
      for (const word of found?.clients.flatMap(({ run = [] }) => run) ?? [])
        expect(word).toMatch(/^[\w.:/-]+$/);
    }),
    { numRuns: 60 },
  );
  expect(outcomes.size).toBe(2);
});

test("a damaged line of the host is read as it stands, or is the client's forfeit", () => {
  const lines = [
    '{"answer": {"type": "ready"}, "isLast": true}',
    '{"forfeit": "it left", "status": "crash"}',
  ];
  fc.assert(
    fc.property(fc.oneof(...lines.map(damaged)), (text) => {
      let line: object;
      try {
        line = parseHostLine(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Forfeit);
        return;
      }
      expect(JSON.parse(text)).toMatchObject(line);
    }),
  );
});
