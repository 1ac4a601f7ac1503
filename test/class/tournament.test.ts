import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { botSeed } from '../../src/core/hash.ts';
import { nextSeed } from '../../src/core/seeds.ts';
import { parseReplay } from '../../src/referee/replay.ts';
import { resultsIn, storedGames } from '../support/class.ts';
import { karst, karstJson, scratch } from '../support/cli.ts';
import { verifyReplay } from '../support/games.ts';
import { lacksProgram } from '../support/needs.ts';
import { hunter, shellBot, walker } from '../support/shell-bots.ts';

const byName = (standings) => Object.fromEntries(standings.map((row) => [row.entrant, row]));
const SMALL_RACE = ['--set', 'height=7', '--set', 'width=7', '--set', 'maxTurns=40'];

describe.skipIf(lacksProgram('bwrap') || lacksProgram('zip'))('a class in the sandbox', () => {
  it('ranks files, folders and zips, lists the broken ones and keeps the nosy ones in', async () => {
    const cwd = scratch({
      ...hunter('class/ada', 1),
      ...hunter('class/=1+1', 2),
      ...hunter('class/<script>\x1b[31m', 3),
      'class/crash.py': 'raise ValueError("no such room")',
      'class/unbuilt/bot.json': '{"build": ["sh", "-c", "echo missing semicolon; exit 1"], "run": ["sh"]}',
      'class/torn.zip': 'PK',
      'class/notes.txt': '',
      'class/.DS_Store': '',
      'class/._ada.py': '',
      'class/__MACOSX/._ada.py': '',
    });
    execFileSync('zip', ['-qr', 'zipped.zip', 'ada', '__MACOSX'], { cwd: join(cwd, 'class') });
    const pry = `for f in ${cwd}/t.db ${cwd}/class/ada/bot.sh ../ada/bot.sh link; do [ -r $f ] && exit 1; done`;
    const nosy = scratch(hunter('nosy', 1, pry));
    symlinkSync(join(cwd, 'class/ada/bot.sh'), join(nosy, 'nosy/link'));
    symlinkSync(join(nosy, 'nosy'), join(cwd, 'class/nosy'));

    const args = ['tournament', 'hunt', 'class', '-n', '4', '--bot', 'careful', '--db', 't.db'];
    const { code, stdout, stderr } = await karst([...args, '--json', '--replays', 'replays'], { cwd });
    expect(code).toBe(0);
    const { games, standings, failed, seeds, salt } = JSON.parse(stdout);
    const rows = byName(standings);
    expect(Object.keys(rows).sort()).toEqual([
      '<script>\x1b[31m',
      '=1+1',
      'ada',
      'careful',
      'crash',
      'nosy',
      'zipped',
    ]);
    expect(games).toBe(28);
    expect(rows.crash).toMatchObject({ games: 4, mean: 0, forfeits: 4 });
    expect(rows.nosy).toEqual({ ...rows.ada, forfeits: 0, entrant: 'nosy' });
    expect(rows.zipped).toEqual({ ...rows.ada, entrant: 'zipped' });
    expect(failed).toEqual([
      { entrant: 'torn', reason: expect.stringContaining('not a readable zip') },
      { entrant: 'unbuilt', reason: 'did not build: sh exited with code 1', output: 'missing semicolon\n' },
    ]);
    expect(stderr).toContain('no source file, folder or zip: "notes.txt".');
    expect(stderr).toContain('7 entrants on 4 seeds: 28 games.');

    expect(stderr).toContain(
      createHash('sha256')
        .update(`${[salt, ...seeds].join('\n')}\n`)
        .digest('hex'),
    );
    for (const secret of [salt, ...seeds]) expect(stderr).not.toContain(secret);
    expect(seeds).not.toContain(String(nextSeed(BigInt(seeds[0]))));

    const names = readdirSync(join(cwd, 'replays'));
    expect(names).toHaveLength(28);
    for (const name of names) {
      expect(
        verifyReplay(parseReplay({ name, text: readFileSync(join(cwd, 'replays', name), 'utf8') })),
      ).toBeNull();
    }
    const read = async (...flags: string[]) =>
      (await karst(['tournament', '--db', 't.db', ...flags], { cwd })).stdout;
    expect(await read('--export', '5')).toBe(readFileSync(join(cwd, 'replays/hunt-game-5.json'), 'utf8'));
    const text = await read();
    expect(text).toContain('<script>\\u001b[31m');
    expect(text).not.toContain('\x1b');
    expect(await read('--csv')).toMatch(/^\d,'=1\+1,4,/m);
    const crashes = JSON.parse(await read('--games', '--entrant', 'crash', '--json')).games;
    expect(crashes.map(({ seed }) => seed)).toEqual(seeds);
    expect(crashes[0].seats[0].stderr).toContain('ValueError: no such room');
  });
});

describe('a tournament file', () => {
  const args = ['tournament', 'hunt', 'class', '--no-sandbox', '-j', '1', '--seeds', '1..5', '--db', 't.db'];

  it('plays only the games of a changed or new submission, and forgets nothing', async () => {
    const cwd = scratch({ ...hunter('class/ada', 1), ...hunter('class/bo', 2), ...hunter('class/cy', 3) });
    const db = join(cwd, 't.db');
    const first = byName((await karstJson(args, { cwd })).standings);
    const script = readFileSync(join(cwd, 'class/bo/bot.sh'));
    writeFileSync(join(cwd, 'class/bo/bot.sh'), 'exit 1');
    rmSync(join(cwd, 'class/cy'), { recursive: true });
    const { stdout, stderr } = await karst([...args, '--json'], { cwd });
    expect(stderr).toMatch(
      /Changed since the last run: "bo"\.\nGone since the last run: "cy"\.\nThe seeds were revealed/,
    );
    expect(JSON.parse(stdout)).toMatchObject({ games: 10, standings: [{ entrant: 'ada' }, { forfeits: 5 }] });
    expect(storedGames(db)).toBe(20);

    writeFileSync(join(cwd, 'class/bo/bot.sh'), script);
    expect(byName((await karstJson(args, { cwd })).standings).bo.endings).toEqual(first.bo.endings);
    expect(storedGames(db)).toBe(20);
  });

  it('refuses other settings with the difference, and stays as it was', async () => {
    const cwd = scratch(hunter('class/ada', 1));
    await karstJson(args, { cwd });
    const before = readFileSync(join(cwd, 't.db'));
    expect(await karst([...args, '--set', 'pits=2', '--time-limit', '50'], { cwd })).toMatchObject({
      code: 2,
      stderr:
        'karst: t.db: its tournament has other settings: option pits is 3, not 2; --time-limit is unset, not 50\n',
    });
    expect(readFileSync(join(cwd, 't.db'))).toEqual(before);
    expect(readdirSync(cwd).sort()).toEqual(['class', 't.db']);
  });

  it.each([
    [['hunt', 'empty'], 'empty: it holds no source file, folder or zip'],
    [['race', 'class'], 'race needs two entrants'],
    [['hunt', 'class', '--set', 'pits=20'], 'safe'],
    [['hunt', 'class', '--db', 'notes.txt'], 'notes.txt: not a Karst tournament file'],
    [['hunt', 'class', '--db', 't.db', '--report', 't.db'], '--report would write over this file'],
    [['hunt', 'class', '--map', 'notes.txt', '--report', 'notes.txt'], '--report would write over this file'],
    [['hunt', 'class', '--redis', 'localhost'], '--redis takes a URL'],
  ])('refuses %j', async (words, cause) => {
    const cwd = scratch({
      ...hunter('class/ada', 1),
      'empty/.DS_Store': '',
      'notes.txt': 'To do: mark the class',
    });
    const { code, stderr } = await karst(['tournament', ...words, '--no-sandbox'], { cwd });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/^karst: .*\n$/) });
    expect(stderr).toContain(cause);
    expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('To do: mark the class');
  });
});

describe('fair play', () => {
  const play = (game: string, cwd: string, ...flags: string[]) =>
    karstJson(['tournament', game, 'class', '--no-sandbox', '--db', 't.db', ...flags], {
      cwd,
      env: { NOTES: cwd },
    });

  it('gives each game a fresh process and a salted seed', async () => {
    const files = hunter('class/ada', 1, 'echo "$start" > $NOTES/start-$$');
    const script = files['class/ada/bot.sh']!.replace('"ready"', '"ready","reusable":true');
    const cwd = scratch({ ...files, 'class/ada/bot.sh': script });
    const { salt } = await play('hunt', cwd, '--seeds', '1..3', '-j', '1');
    const told = readdirSync(cwd).flatMap((name) =>
      name.startsWith('start-') ? JSON.parse(readFileSync(join(cwd, name), 'utf8')).botSeed : [],
    );
    expect(salt).toMatch(/^[0-9a-f]{32}$/);
    expect(told.sort()).toEqual([1n, 2n, 3n].map((seed) => botSeed(seed, 0, salt)).sort());
  });

  it('gives a bot that stalls no second try', async () => {
    const stallsOnce = 'echo >> $NOTES/tries; mkdir $NOTES/tried && slow=1';
    const cwd = scratch(hunter('class/once', 1, stallsOnce, '[ $slow ] && sleep 600'));
    await play('hunt', cwd, '--seeds', '1', '--time-limit', '100', '-j', '1');
    expect(resultsIn(join(cwd, 't.db'))).toMatchObject([{ retried: false, seats: [{ status: 'timeout' }] }]);
    expect(readFileSync(join(cwd, 'tries'), 'utf8')).toBe('\n');
  });

  it('stops a bot that spins off its turn', async () => {
    // The watcher moves only once it has seen the spinner stopped, and would time out otherwise.
    const watch = 'until grep -q "^State:.T" /proc/$(cat $NOTES/spinner)/status; do sleep 0.02; done';
    const cwd = scratch({
      ...walker('class/spinner', 'N', '(while :; do :; done) & echo $! > $NOTES/spinner'),
      ...shellBot(
        'class/watcher',
        `[ $moved ] && { ${watch}; echo seen >> $NOTES/seen; }; moved=1; echo '{"type":"move","dir":"N"}'`,
      ),
    });
    const { standings } = await play('race', cwd, '--seeds', '1', '--set', 'maxTurns=4', '-j', '1');
    expect(standings).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
    expect(readFileSync(join(cwd, 'seen'), 'utf8')).toBe('seen\nseen\n');
  });

  it('pairs a large class evenly, and a late entrant costs only its own games', async () => {
    const cwd = scratch(Object.assign({}, ...[...'NESW'].map((dir) => walker(`class/${dir}`, dir))));
    const flags = ['-n', '1', '--opponents', '2', '-j', '1', '--bot', 'random', ...SMALL_RACE];
    const { games, standings, cross } = await play('race', cwd, ...flags);
    expect([games, cross.length]).toEqual([10, 10]);
    for (const row of standings) expect([row.games, row.wins + row.ties + row.losses]).toEqual([4, 4]);
    expect((await play('race', cwd, ...flags, '--bot', 'pathfinder')).games).toBe(14);
    expect(storedGames(join(cwd, 't.db'))).toBe(14);
  });
});

it.each([
  ['hunt', ['--bot', 'careful']],
  ['race', ['--bot', 'pathfinder', ...SMALL_RACE]],
])('a seed that is listed again does not narrow an interval in %s', async (game, flags) => {
  const cwd = scratch({ 'class/notes.txt': '' });
  const standingsOn = async (seeds: string) =>
    (
      await karstJson(
        [
          'tournament',
          game,
          'class',
          '--bot',
          'random',
          ...flags,
          '--no-sandbox',
          '--salt',
          's',
          '--seeds',
          seeds,
        ],
        { cwd },
      )
    ).standings;
  const [once, thrice] = await Promise.all([standingsOn('1..4'), standingsOn('1..4,1..4,1..4')]);
  expect(thrice.map(({ games }) => games)).toEqual(once.map(({ games }) => 3 * games));
  expect(thrice.map(({ mean, ci95 }) => [mean, ci95])).toEqual(once.map(({ mean, ci95 }) => [mean, ci95]));
});
