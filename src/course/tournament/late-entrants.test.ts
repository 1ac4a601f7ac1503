import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { entrantsOf, holdFile, type Run, runIn } from '../../../test/support/tournament-files.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { PublicTournament } from './public-tournament.ts';
import { Sqlite } from './sqlite.ts';

const summaryOf = (path: string) => new PublicTournament(path, BUILT_IN_GAMES).summary();
const markedIn = (path: string) =>
  summaryOf(path)
    .standings.flatMap(({ entrant, changedAfterReveal }) => (changedAfterReveal ? entrant : []))
    .sort()
    .join(' ');

function fileAfter(runs: Run[], terms = {}) {
  const path = join(scratch(), 't.db');
  for (const run of runs) runIn(path, run, terms);
  return path;
}

describe('changedAfterReveal', () => {
  it.each<[string, Run[], string]>([
    ['one run', ['a:1 b:2'], ''],
    ['a change and a newcomer', ['a:1 b:2', 'a:1 b:3 c:4'], 'b c'],
    ['a change before the reveal', [['a:1 b:2', 3], 'a:1 b:3 c:4'], ''],
    ['a change after a run in which nobody could play', ['a:1!', 'a:2'], ''],
    ['a new name', ['a:1 b:2', 'a:1 z:2'], ''],
    ['a new name and other files', ['a:1 b:2', 'a:1 z:3'], 'z'],
    ['a new name, with other files under the old one', ['a:1', 'a/:1 a.py:2'], 'a.py'],
    ['a late change under a new name', ['a:1 b:2', 'a:1 b:3', 'a:1 z:3'], 'z'],
    ["a copy of another's files", ['a:1 b:2', 'a:1 b:1 c:1'], 'b c'],
    ['the files of one who left', ['a:1 b:2', 'b:1'], 'b'],
    ['two new names for one submission', ['a:1', 'y:1 z:1'], 'y z'],
    ['a change that is taken back', ['a:1 b:2', 'a:1 b:3', 'a:1 b:2'], ''],
    ['a return to a version given up before the reveal', [['a:1', 1], 'a:2', 'a:1'], 'a'],
    ['one who leaves and comes back', ['a:1 b:2', 'a:1', 'a:1 b:2'], ''],
    ['one who was away at the reveal', [['a:1 b:2', 1], 'a:1', 'a:1 b:2'], 'b'],
    ['files that build at last', ['a:1 b:2!', 'a:1 b:2'], ''],
    ['files that were mended to build', ['a:1 b:2!', 'a:1 b:3'], 'b'],
    ['a built-in bot', ['a:1', 'random:built-in a:1'], ''],
    ['several reruns', ['a:1 b:2 c:3', 'a:4 b:2 c:3', 'a:4 b:5 c:3', 'a:4 b:5 c:3'], 'a b'],
    ['a rerun that is stopped', ['a:1 b:2', ['a:1 b:3', 0]], 'b'],
    ['a rerun that is stopped and resumed', ['a:1 b:2', ['a:1 b:3', 1], 'a:1 b:3'], 'b'],
  ])('after %s', (_, runs, marked) => {
    expect(markedIn(fileAfter(runs))).toBe(marked);
  });

  it('leaves the opponents of a late entrant unmarked', () => {
    expect(markedIn(fileAfter(['a:1 b:2 c:3', 'a:1 b:4 c:3'], { game: 'race' }))).toBe('b');
  });
});

describe('changedAfterReveal in a file without notes, as the first release wrote them', () => {
  it.each<[string, Run[], object, string]>([
    ['one run', ['random:built-in a:1 b:2 c:3'], {}, ''],
    ['one run of one seed', ['random:built-in a-b:1 a:2 c:3'], { seeds: 1 }, ''],
    ['a change', ['a:1 b:2', 'a:1 b:3 c:4'], {}, 'b c'],
    ['a change with two seats', ['a:1 b:2 c:3', 'a:4 b:2 c:3'], { game: 'race' }, 'a'],
    ['a change before the reveal', [['a:1 b:2', 5], 'a:1 b:3'], {}, ''],
    ['a newcomer before the reveal', [['b:1 c:2', 5], 'a:3 b:1 c:2'], {}, ''],
    ['changes before and after it', [['a:1 b:2', 3], 'a:3 b:2', 'a:3 b:4'], {}, 'b'],
    ['a change that is taken back', ['a:1 b:2', 'a:3 b:4', 'a:1 b:4'], {}, 'b'],
    ['a rerun that is stopped', ['a:1 b:2', ['a:1 b:3', 0]], {}, 'b'],
    ['files that build at last', ['a:1 b:2!', 'a:1 b:2'], {}, ''],
    ['a newcomer early in the alphabet', ['b:1 c:2', 'a:3 b:1 c:2'], {}, 'a'],
    ['a newcomer with a new built-in bot', ['a:1', 'random:built-in a:1 z:2'], {}, 'z'],
    ['a last newcomer on many seeds', ['a:1', 'a:1 z:2'], { seeds: 100 }, 'z'],
    ['a last newcomer on listed seeds', ['a:1', 'a:1 z:2'], { seeds: ['1', '2'] }, 'z'],
    ['a last newcomer whose few games may just have been slow', ['a:1', 'a:1 z:2'], {}, ''],
  ])('after %s', (_, runs, terms, marked) => {
    const path = fileAfter(runs, terms);
    new Sqlite(path, 'rw').exec("UPDATE tournament SET terms = json_remove(terms, '$.notes')");
    const before = readFileSync(path);
    expect(markedIn(path)).toBe(marked);
    expect(readFileSync(path).equals(before)).toBe(true);

    runIn(path, `${[runs.at(-1)].flat()[0]} zz:9`, terms);
    expect(markedIn(path)).toBe(`${marked} zz`.trim());
  });
});

describe('the stage', () => {
  it.each<[Run[], string, string]>([
    [[], 'a:1', 'building'],
    [['a:1'], 'a:1', 'final'],
    [['a:1'], 'a:2', 'building'],
    [['a:1 b:2'], 'a:1', 'building'],
    [[['a:1', 2]], 'a:1', 'playing'],
    [[['a:1', 3]], 'a:1', 'playing'],
    [['a:1', ['a:2', 0]], 'a:2', 'playing'],
    [['a:1!'], 'a:1', 'empty'],
    [['a:1', 'a:2!'], 'a:2', 'empty'],
  ])('after %j, while %s is built, is %s', (runs, coming, stage) => {
    const path = fileAfter(runs);
    const file = holdFile(path, entrantsOf(coming));
    file.expect(entrantsOf(coming));
    expect(summaryOf(path).stage).toBe(stage);
    file.close();
  });
});
