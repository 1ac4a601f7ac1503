import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { PublicTournament } from '../../src/course/tournament/public-tournament.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { storedGames, untilStored } from '../support/class.ts';
import { KARST, karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter, walker } from '../support/shell-bots.ts';

const HUNT = ['tournament', 'hunt', 'class', '--no-sandbox', '--bot', 'random', '-j', '1'];

describe('an interrupted tournament', () => {
  it('has the standings of an unbroken run after SIGKILL at random moments', async () => {
    // The runs that are to be killed stall before the 72nd process, so that none can end first.
    const stall = '[ $TALLY ] && echo >> $TALLY && [ $(wc -l < $TALLY) -gt 65 ] && sleep 600';
    const cwd = scratch({ ...walker('class/north', 'N', stall), ...walker('class/east', 'E', stall) });
    const args = ['tournament', 'race', 'class', '--no-sandbox', '--seeds', '1..6', '--set', 'maxTurns=60'];
    args.push('--set', 'height=7', '--set', 'width=7', '--bot', 'random', '--bot', 'pathfinder', '-j', '2');
    const unbroken = await karstJson(args, { cwd });
    const db = join(cwd, 'broken.db');
    const random = new Random(7);
    const moments = [
      () => expect.poll(() => existsSync(db), { interval: 1, timeout: 120_000 }).toBe(true),
      ...[1, 15, 30].map((from) => () => untilStored(db, from + random.int(10))),
    ];
    for (const moment of moments) {
      const run = startKarst([...args, '--db', db], { cwd, env: { TALLY: join(cwd, 'tally') } });
      await moment();
      run.child.kill('SIGKILL');
      expect((await run.finished).code).toBeNull();
    }
    expect(storedGames(db)).toBeLessThan(72);
    expect(await karstJson([...args, '--db', db], { cwd })).toEqual(unbroken);
    expect([unbroken.games, storedGames(db)]).toEqual([72, 72]);
  });

  it('keeps a second coordinator out, and its seeds from readers until the end', async () => {
    const wait = 'while [ -e $HOLD ]; do sleep 0.05; done';
    const cwd = scratch({ ...hunter('class/ada', 1, '', wait), hold: '' });
    const args = [...HUNT, '-n', '3', '--time-limit', '0', '--db', 't.db', '--json'];
    const first = startKarst(args, { cwd, env: { HOLD: join(cwd, 'hold') } });
    await untilStored(join(cwd, 't.db'), 1);

    expect(await karst(args, { cwd })).toEqual({
      code: 2,
      stdout: '',
      stderr: 'karst: t.db: another karst tournament is running on this file; wait for it, or end it\n',
    });
    const reader = new PublicTournament(join(cwd, 't.db'), BUILT_IN_GAMES);
    expect(reader.summary()).toMatchObject({ games: 1, planned: 6, seeds: null, salt: null });
    expect(reader.games()).toMatchObject([{ id: 1, round: 1, seed: null }]);
    expect(reader.replay(1)).toBeNull();

    rmSync(join(cwd, 'hold'));
    const summary = JSON.parse((await first.finished).stdout);
    expect(summary.games).toBe(6);
    expect(reader.summary()).toEqual(summary);
    expect(JSON.parse(reader.replay(1)).seed).toBe(summary.seeds[0]);
  });

  it.skipIf(lacksProgram('prlimit'))('says that the disk is full, and loses nothing', async () => {
    const cwd = scratch(hunter('class/ada', 1));
    const args = [...HUNT, '--seeds', '1..15'];
    const capped = ['--fsize=200000', process.execPath, KARST, ...args, '--db', 't.db'];
    const { status, stderr } = spawnSync('prlimit', capped, { cwd, encoding: 'utf8' });
    expect(stderr).toMatch(/\nkarst: t\.db: cannot write: the disk is full.*run the same command\n$/);
    expect(status).toBe(1);
    const kept = storedGames(join(cwd, 't.db'));
    expect(kept).toBeGreaterThan(0);

    const resumed = await karst([...args, '--db', 't.db', '--json'], { cwd });
    expect(resumed.stderr).toContain(`30 games, of which ${30 - kept} left to play`);
    expect(JSON.parse(resumed.stdout)).toEqual(await karstJson(args, { cwd }));
  });
});
