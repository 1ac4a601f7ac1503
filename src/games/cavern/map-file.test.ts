import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawnCavern, worldOf } from '../../../test/support/caverns.ts';
import { karst, scratch } from '../../../test/support/cli.ts';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
import { startMatch } from '../../../test/support/games.ts';
import { fixturePath, lacksFixtures } from '../../../test/support/needs.ts';
import { sourceFile } from '../../core/text.ts';
import { cavern } from './game.ts';
import { generateWorld } from './generate.ts';
import { parseWorld, printWorld } from './map-file.ts';
import { surveyOf } from './world/network.ts';

const FIND = '1:3,trgt:2\n0,0,0,0,ENTRANCE=1-1\n1,0,1,0,FLOOR=0-1,2-1\n2,0,2,0,ORB=1-1\n';
const SCRAM = '1:3,trgt:0\n0,0,0,0,ENTRANCE=1-4\n1,0,1,50,FLOOR=0-4,2-6\n2,0,2,0,FLOOR=1-6\n';

test('a printed world reads back the same', () => {
  for (const seed of [0n, 5n, -(2n ** 63n)]) {
    expect(worldOf(printWorld(generateWorld(seed)))).toEqual(generateWorld(seed));
  }
});

test.each([
  ['tiles in any order', (text) => text.replace(/^(.*\n)(.*\n)([\s\S]*)$/, '$1$3$2')],
  ['target for trgt', (text) => text.replace('trgt', 'target')],
  ['small letters', (text) => text.toLowerCase()],
  ['spaces', (text) => text.replace(/[,:=-]/g, ' $& ')],
  ['a comma after the last edge', (text) => text.replace(/-\d$/gm, '$&,')],
  ['a dearer twin of an edge', (text) => text.replace('FLOOR=0-', 'FLOOR=0-99,0-')],
  ['an ORB that the header does not name', (text) => text.replace('FLOOR', 'ORB')],
])('%s changes nothing', (_, change) => {
  expect(worldOf([change(FIND), change(SCRAM)])).toEqual(worldOf([FIND, SCRAM]));
});

test('gold and weights in the find file are ignored', () => {
  expect(worldOf([SCRAM.replace('trgt:0', 'trgt:2'), SCRAM])).toEqual(worldOf([FIND, SCRAM]));
});

test('edges lead where they are listed, between tiles of any id', () => {
  const scram = '9:9,target:-7\n-7,8,8,0,FLOOR=\n500,0,2,3,ORB=-7-0,41-2\n41,4,4,1,FLOOR=500-9\n';
  const { start, target, tiles } = worldOf([FIND, scram]).scram;
  expect([start, target]).toEqual([500, -7]);
  expect(
    tiles.map(({ id, edges }) => `${id}: ${edges.map(({ to, weight }) => `${to} for ${weight}`)}`),
  ).toEqual(['-7: ', '41: 500 for 9', '500: -7 for 0,41 for 2']);
});

test.each([
  [0, FIND, '', 'find.txt: the file is empty'],
  [0, '1:3,trgt:2', '1x3', 'find.txt, line 1: expected ROWS:COLS,trgt:ID, not "1x3"'],
  [0, 'trgt:2', 'trgt:8', 'find.txt, line 1: the target, tile 8, is not in the file'],
  [0, 'ENTRANCE', 'FLOOR', 'find.txt: the find cavern has no ENTRANCE'],
  [0, 'ORB', 'ENTRANCE', 'find.txt, line 4: a second ENTRANCE; the first is on line 2'],
  [0, 'FLOOR', 'LAVA', 'find.txt, line 3: the kind must be FLOOR, ENTRANCE or ORB, not "LAVA"'],
  [0, ',2-1', '', 'find.txt: the Orb (tile 2) cannot be reached from the entrance (tile 0)'],
  [0, '2,0,2', '1,0,2', 'find.txt, line 4: tile 1 is already on line 3'],
  [0, '2,0,2', '2,0,1', 'find.txt, line 4: row 0, column 1 already has the tile of line 3'],
  [0, '2,0,2', '2,0,3', 'find.txt, line 4: row 0, column 3 lies outside a cavern of 1 by 3'],
  [1, '2-6', '9-6', 'scram.txt, line 3: an edge leads to tile 9, which is not in the file'],
  [1, '2-6', '2', 'scram.txt, line 3: expected an edge as NEIGHBOUR-WEIGHT, not "2"'],
  [1, '2-6', '2--6', 'scram.txt, line 3: a weight must be at least 0, not "-6"'],
  [1, '50', '5.5', 'scram.txt, line 3: the gold must be a whole number, not "5.5"'],
  [1, '50', '2147483648', 'scram.txt, line 3: the gold must be at most 2,147,483,647, not "2147483648"'],
  [1, '0-4,', '', "scram.txt: the exit (tile 0) cannot be reached from the Orb's place (tile 2)"],
  [
    1,
    /1:3([\s\S]*)2,0,2/,
    '2:3$12,1,2',
    "scram.txt: the scram cavern is closed at the Orb's place (row 0, column 2)",
  ],
])('in file %i, %j changed to %j is refused', (part, from, to, message) => {
  const texts = [FIND, SCRAM];
  expect(() => worldOf(texts.with(part, texts[part].replace(from, to)))).toThrow(message);
});

test('edges to missing tiles are left out of a find file, with one warning', () => {
  const warnings = [];
  const loose = sourceFile('find.txt', FIND.replace('0-1,2-1', '0-1,8-1,2-1').replace('ORB=', 'ORB=9-1,'));
  const world = parseWorld(loose, sourceFile('scram.txt', SCRAM), (line) => warnings.push(line));
  expect(world).toEqual(worldOf([FIND, SCRAM]));
  expect(warnings).toEqual([
    'find.txt, line 3: an edge leads to tile 8, which is not in the file; it is left out, with 1 more like it',
  ]);
});

describe('a find file alone', () => {
  const run = (find, ...flags) =>
    karst(['run', 'cavern', '--map', 'find.txt', '-s', '1', ...flags], {
      cwd: scratch({ 'find.txt': find }),
    });

  test('ends at the Orb with a multiplier, and its warnings reach the user', async () => {
    const { stdout, stderr, code } = await run(FIND.replace('ORB=', 'ORB=9-1,'), '--par', '--json');
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).games).toMatchObject([
      { ending: 'found', seats: [{ score: 0, stats: { steps: 2, minFind: 2, multiplier: 1.3, gold: 0 } }] },
    ]);
    expect(stderr).toMatch(/find.txt, line 4: an edge leads to tile 9.*\n.*with no scram file/);
  });

  test('is refused when it is damaged, or else has a way to the Orb that can be played', () => {
    expectToSurviveDamage(drawnCavern(['E..#', '.#..', '...O'])[0], (text) => {
      const match = startMatch(cavern, { map: [text] });
      const { way } = surveyOf(match.setup.map.value.find);
      for (const to of way) match.submit({ type: 'move', to });
      expect(match.outcome).toMatchObject({
        ending: 'found',
        stats: [{ steps: way.length, multiplier: 1.3 }],
      });
    });
  });

  test('needs a way to go', () => {
    expect(() => parseWorld(sourceFile('find.txt', FIND.replace('trgt:2', 'trgt:0')))).toThrow(
      'find.txt: the Orb lies on the entrance, so there is nothing to find',
    );
  });
});

test('a file may have 40,000 tiles and no more', () => {
  const [find] = drawnCavern([`E.O${'.'.repeat(39_998)}`]);
  const shorter = find.replace(/,40000-1\n.*\n$/, '\n');
  expect(worldOf([shorter, SCRAM]).find.tiles).toHaveLength(40_000);
  expect(() => worldOf([find, SCRAM])).toThrow('find.txt, line 40002: too many tiles: the limit is 40,000');
});

describe.skipIf(lacksFixtures())("the files that Cornell's engine wrote", () => {
  test.each(['1', '42', '-280019746129361794'])('for seed %s hold our world', (seed) => {
    const texts = ['find', 'scram'].map((part) =>
      readFileSync(fixturePath(`cavern/seed${seed}.${part}.txt`), 'utf8'),
    );
    expect(worldOf(texts)).toEqual(generateWorld(BigInt(seed)));
  });
});
