import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { findGame } from '../../../test/support/games.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { Sqlite } from './sqlite.ts';
import { type AskedTerms, checkSize, differences, settleTerms } from './terms.ts';
import { TournamentFile } from './tournament-file.ts';
import { TournamentWriter } from './tournament-writer.ts';

const race = findGame('race');
const setup = { game: 'race', rulesVersion: 1, options: { height: 7 } };
const ASKED: AskedTerms = {
  setup,
  seeds: ['1', '2'],
  opponents: null,
  timeLimitMs: null,
  memoryLimitMb: null,
  sandbox: true,
};

describe('terms', () => {
  it.each([
    [{ setup: { ...setup, options: { height: 7, width: 15 } } }, []],
    [{ setup: { ...setup, game: 'dig' }, sandbox: false }, ['the game is race, not dig']],
    [{ setup: { ...setup, map: ['...'] } }, ['it has no --map']],
    [{ setup: { ...setup, rulesVersion: 2 } }, ['the rules version is 1, not 2']],
    [{ seeds: 2 }, ['it has 2 listed seeds, not 2 drawn (-n)']],
    [{ seeds: ['1'] }, ['it has 2 listed seeds, not the 1 of --seeds']],
    [{ seeds: ['1', '3'] }, ['it has 2 listed seeds, and --seeds differs from them at place 2']],
    [{ salt: 'x', opponents: 3 }, ['it has another --salt', '--opponents is unset, not 3']],
    [
      { memoryLimitMb: 64, sandbox: false },
      ['--memory-limit is unset, not 64', 'the sandbox is on, not off'],
    ],
  ])('differ by %j', (change, expected) => {
    expect(differences(race, settleTerms(ASKED, []), { ...ASKED, ...change })).toEqual(expected);
  });

  it('draw new seeds and a new salt each time, and salt listed seeds by all the submissions', () => {
    const [one, other] = [0, 1].map(() => settleTerms({ ...ASKED, seeds: 50 }, ['a']));
    expect(new Set([...one!.seeds, ...other!.seeds, one!.salt, other!.salt]).size).toBe(102);
    const saltOf = (...hashes: string[]) => settleTerms(ASKED, hashes).salt;
    expect(saltOf('a', 'b')).toBe(saltOf('b', 'a'));
    expect(saltOf('a', 'b')).not.toBe(saltOf('a', 'c'));
  });

  it('allow ten million games', () => {
    expect(() => checkSize(race, { ...ASKED, opponents: 10, seeds: 1000 }, 1000)).not.toThrow();
    expect(() => checkSize(race, { ...ASKED, opponents: 10, seeds: 1001 }, 1000)).toThrow(
      '10,010,000 games, and the limit',
    );
  });
});

describe('a file that is not ours to write', () => {
  function tournamentFile() {
    const path = join(scratch(), "it's a ?#% file.db");
    TournamentWriter.hold(path, race, ASKED, []).close();
    return path;
  }

  it.each([
    ['PRAGMA user_version = 3', 'schema version 3 needs a newer Karst; this one reads 2'],
    ['PRAGMA application_id = 0', 'not a Karst tournament file'],
    ['DELETE FROM tournament', 'the file is damaged'],
  ])('is refused and left alone after %s', (change, cause) => {
    const path = tournamentFile();
    new Sqlite(path, 'rw').exec(change);
    const before = readFileSync(path);
    expect(() => TournamentFile.open(path, BUILT_IN_GAMES)).toThrow(`${path}: ${cause}`);
    expect(() => TournamentWriter.hold(path, race, ASKED, [])).toThrow(`${path}: ${cause}`);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it('is refused when it is cut short', () => {
    const path = tournamentFile();
    writeFileSync(`${path}.cut`, readFileSync(path).subarray(0, 5000));
    expect(() => TournamentFile.open(`${path}.cut`, BUILT_IN_GAMES)).toThrow('the file is damaged');
  });
});
