import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { untilStored } from '../support/class.ts';
import { karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { walker } from '../support/shell-bots.ts';

const CLASS = {
  ...walker('class/n', 'N'),
  ...walker('class/s', 'S'),
  ...walker('class/e', 'E'),
  'class/crash/bot.json': '{"run": ["false"]}',
};
const RACE = ['tournament', 'race', 'class', '--no-sandbox', '--set', 'maxTurns=120', '--bot', 'pathfinder'];
const SWISS = [...RACE, '--swiss', '12', '--seeds', '1..12', '--salt', 'pepper'];

describe('karst tournament --swiss', () => {
  it('ranks by rating, and gives the same after a kill and with other --jobs', async () => {
    const cwd = scratch(CLASS);
    const whole = await karstJson([...SWISS, '--db', 'whole.db', '-j', '1'], { cwd });
    expect(whole).toMatchObject({ swiss: true, games: 48, planned: 48, stage: 'final' });
    const ratings = whole.standings.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
    expect([whole.standings[0].entrant, whole.standings.at(-1).entrant]).toEqual(['pathfinder', 'crash']);

    const cut = startKarst([...SWISS, '--db', 'cut.db', '-j', '2'], { cwd });
    await untilStored(join(cwd, 'cut.db'), 9);
    cut.child.kill('SIGKILL');
    await cut.finished;
    expect(await karstJson([...SWISS, '--db', 'cut.db', '-j', '3'], { cwd })).toEqual(whole);
  });

  it('plays only the games of a changed entrant, and names other settings', async () => {
    const cwd = scratch(CLASS);
    const args = [...RACE, '--swiss', '6', '--db', 't.db'];
    await karstJson(args, { cwd });
    const list = () => karstJson(['tournament', '--db', 't.db', '--games'], { cwd });
    const isOf =
      (name: string) =>
      ({ seats }) =>
        seats.some(({ bot }) => bot === name);
    const kept = (await list()).games.filter((game) => !isOf('n')(game) && !isOf('e')(game));
    writeFileSync(join(cwd, 'class/n/notes.txt'), 'changed');
    rmSync(join(cwd, 'class/e'), { recursive: true });
    const again = await karst([...args, '--json'], { cwd });
    expect(JSON.parse(again.stdout)).toMatchObject({ stage: 'final', games: kept.length + 12 });
    expect(again.stderr).toContain('--swiss 6 --db t-fresh.db');
    expect((await list()).games.filter((game) => !isOf('n')(game))).toEqual(kept);
    expect((await karst([...RACE, '-n', '6', '--db', 't.db'], { cwd })).stderr).toContain(
      '--swiss is 6, not unset',
    );
  });

  it.each([
    [
      ['tournament', 'hunt', 'class', '--no-sandbox', '--swiss', '3'],
      'hunt has one seat, so --swiss does not apply',
    ],
    [[...RACE, '--swiss', '3', '--seeds', '1..4'], 'each Swiss round has one seed'],
    [[...RACE, '--swiss', '3', '--opponents', '2'], 'cannot be used with'],
  ])('refuses %j', async (args, cause) =>
    expect(await karst(args, { cwd: scratch(CLASS) })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    }),
  );
});
