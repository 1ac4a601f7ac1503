// Schema version 1, with six games taken out so that it has some left to play. It must never be made again.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseReplay } from '../../src/referee/replay.ts';
import { resultsIn } from '../support/class.ts';
import { karst, karstJson, ROOT, scratch } from '../support/cli.ts';
import { verifyReplay } from '../support/games.ts';

const CLASS = join(ROOT, 'test/kept/files/tournament-v1');

function copyOfFile() {
  const db = join(scratch(), 'tournament.db');
  copyFileSync(`${CLASS}.db`, db);
  return db;
}

const rowsOf = ({ standings }) =>
  standings.map(({ rank, entrant, wins, ties, losses, forfeits }) => [
    rank,
    entrant,
    wins,
    ties,
    losses,
    forfeits,
  ]);

describe('a tournament file of version 1', () => {
  it('opens whole, and exports every game', async () => {
    const [db, replays] = [copyOfFile(), scratch()];
    const summary = await karstJson(['tournament', '--db', db, '--replays', replays]);
    expect(summary).toMatchObject({
      games: 30,
      planned: 36,
      seeds: null,
      hash: '2cc5124bf9415b6102bc4fdcbd21a2a6e1dc84af0f9fa151efb68cd485cbf428',
      failed: [{ entrant: 'unbuilt', output: 'missing semicolon\n' }],
    });
    expect(rowsOf(summary)).toEqual([
      [1, 'pathfinder', 18, 0, 0, 0],
      [2, 'east', 4, 4, 6, 0],
      [2, 'north', 4, 4, 6, 0],
      [4, 'quitter', 0, 0, 14, 14],
    ]);
    expect(resultsIn(db).at(-1)!.seats[0]).toMatchObject({ status: 'crash', stderr: 'lost my way\n' });
    const verdicts = readdirSync(replays).map((name) =>
      verifyReplay(parseReplay({ name, text: readFileSync(join(replays, name), 'utf8') })),
    );
    expect(verdicts).toEqual(Array(30).fill(null));
  });

  it('shows who changed or came after its reveal, and stays as it was', async () => {
    // The first release ran to its end, and then again with a changed north and with west, a copy of east.
    const db = join(scratch(), 'rerun.db');
    copyFileSync(`${CLASS}-rerun.db`, db);
    const { stdout, stderr } = await karst(['tournament', '--db', db, '--json']);
    const { stage, games, standings } = JSON.parse(stdout);
    const marked = standings.filter((row) => row.changedAfterReveal).map((row) => row.entrant);
    expect([stage, games, marked.sort()]).toEqual(['final', 40, ['north', 'west']]);
    expect(stderr).toContain('fresh seeds, repeat its command with a new --db');
    expect(readFileSync(db).equals(readFileSync(`${CLASS}-rerun.db`))).toBe(true);
  });

  it('resumes, and plays only what it lacks', async () => {
    const db = copyOfFile();
    const before = resultsIn(db);
    const summary = await karstJson([
      ...[
        'tournament',
        'race',
        CLASS,
        '--db',
        db,
        '-n',
        '3',
        '--bot',
        'pathfinder',
        '--no-sandbox',
        '-j',
        '1',
      ],
      ...['--set', 'height=7', '--set', 'width=7', '--set', 'maxTurns=30'],
    ]);
    expect(summary).toMatchObject({
      games: 36,
      salt: '003ad1f78308318607362a292b073658',
      seeds: ['-6920999679030308338', '-8886282262682962462', '-820707115923334'],
    });
    expect(rowsOf(summary)).toEqual([
      [1, 'pathfinder', 18, 0, 0, 0],
      [2, 'east', 6, 6, 6, 0],
      [2, 'north', 6, 6, 6, 0],
      [4, 'quitter', 0, 0, 18, 18],
    ]);
    expect(resultsIn(db)).toEqual(expect.arrayContaining(before));
  });
});
