import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged } from '../../../test/support/damage.ts';
import { readNowPlaying } from './now-playing.ts';

it('a damaged list of the games in play gives games or none', () => {
  const db = join(scratch({ 't.db': '' }), 't.db');
  const games = [{ round: 2, names: ['ada', 'bo'] }];
  const text = JSON.stringify({ id: 'x', at: Date.now() + 3_600_000, games });
  const read = (content: string) => {
    writeFileSync(`${db}.playing`, content);
    return readNowPlaying(db, 'x');
  };
  expect(read(text)).toEqual(games);
  const property = fc.property(damaged(text), (input) =>
    read(input).every(
      ({ round, names }) => Number.isInteger(round) && names.every((name) => typeof name === 'string'),
    ),
  );
  fc.assert(property, { numRuns: 50 });
});
