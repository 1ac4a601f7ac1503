// Tournaments' files and a marking's. They must never be made again.
import { copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MarkingFile } from '../../src/course/marking/marking-file.ts';
import { TournamentFile } from '../../src/course/tournament/tournament-file.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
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

// Six games were taken out, so that it has some left to play.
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

const verdictsOf = (file: TournamentFile | MarkingFile) =>
  file.games().map(({ id }) => verifyReplay(parseReplay({ name: `${id}`, text: file.replay(id)! })));

it('a Swiss tournament of version 2 opens whole, and pairs a latecomer without a game lost', async () => {
  const db = join(scratch(), 'swiss.db');
  copyFileSync(join(ROOT, 'test/kept/files/tournament-v2.db'), db);
  const file = TournamentFile.open(db, BUILT_IN_GAMES);
  const [kept, verdicts] = [file.summary(), verdictsOf(file)];
  file.close();
  expect(kept).toMatchObject({
    swiss: true,
    stage: 'final',
    playedBy: ['0.2.0'],
    hash: 'e2aa74cd14aec50be971543c5de88e0321f61cfa0e8358f98dce5e7f67ed15e0',
    seeds: ['4887708209659150836', '7897494428764135814', '2404147022448401635'],
    standings: [
      { entrant: 'north', wins: 6, rating: 1703.4 },
      { entrant: 'quitter', forfeits: 6, rating: 1296.6 },
    ],
    failed: [{ entrant: 'unbuilt', output: 'missing semicolon\n' }],
  });
  expect(verdicts).toEqual(Array(6).fill(null));

  const before = resultsIn(db);
  const { games, standings } = await karstJson([
    ...['tournament', 'race', CLASS, '--db', db, '--swiss', '3', '--no-sandbox', '-j', '1'],
    ...['--set', 'height=7', '--set', 'width=7', '--set', 'maxTurns=30'],
  ]);
  const late = standings.filter((row) => row.changedAfterReveal).map((row) => row.entrant);
  expect([games, late]).toEqual([12, ['east']]);
  expect(resultsIn(db)).toEqual(expect.arrayContaining(before));
});

it('a marking of version 1 opens whole, and its rubric gives the same marks from the stored games', async () => {
  const folder = scratch();
  cpSync(join(ROOT, 'test/kept/files/marking-v1'), folder, { recursive: true });
  const file = MarkingFile.open(join(folder, 'marks.db'), BUILT_IN_GAMES);
  const [kept, verdicts] = [file.summary(), verdictsOf(file)];
  file.close();
  expect(kept.marks).toMatchObject([
    { entrant: 'unbuilt', score: 0, error: 'did not build: sh exited with code 1' },
    { entrant: 'walker', score: 9.98, maxScore: 35, games: 8 },
  ]);
  expect(verdicts).toEqual(Array(8).fill(null));

  const flags = ['--all', 'class', '--rubric', 'rubric.yaml', '--db', 'marks.db', '--no-sandbox', '-j', '1'];
  const { stdout, stderr } = await karst(['grade', 'cavern', ...flags], { cwd: folder });
  expect(stderr).toContain('secret: "ec4d54ea5fd06b6668d172669d004ca2"');
  expect(stderr).toContain('8 games are in marks.db already');
  expect(stdout).toContain('walker,9.98,35,3.33,0.3333333333333333,1.65,0.08260068659465795,5,4826,0,');
});
