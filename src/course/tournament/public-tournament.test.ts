import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { entrantsOf, holdFile, runIn } from '../../../test/support/tournament-files.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { PublicTournament } from './public-tournament.ts';

const newPath = () => join(scratch(), 't.db');

it('counts a quiet file once, and again after a write to its log or a copy over it', () => {
  const [path, other] = [newPath(), newPath()];
  runIn(path, 'a:1');
  runIn(other, 'b:1');
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  const tournament = new PublicTournament(path, BUILT_IN_GAMES);
  expect(tournament.summary()).toBe(tournament.summary());
  copyFileSync(other, path);
  expect(tournament.summary().standings).toMatchObject([{ entrant: 'b' }]);
  const file = holdFile(path, []);
  expect(tournament.summary().stage).toBe('final');
  file.expect(entrantsOf('b:2'));
  expect(tournament.summary().stage).toBe('building');
  file.close();
});

it("gives no replay of a new file by the reveal in a killed run's log", () => {
  const [old, path] = [newPath(), newPath()];
  runIn(old, 'a:1');
  runIn(path, ['a:1', 2]);
  const killed = holdFile(old, []);
  killed.expect(entrantsOf('a:2'));
  copyFileSync(`${old}-wal`, `${path}-wal`);
  killed.close();
  const tournament = new PublicTournament(path, BUILT_IN_GAMES);
  expect(tournament.games()).toHaveLength(2);
  expect(tournament.replay(1)).toBeNull();
});
