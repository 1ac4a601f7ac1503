import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { echo } from '../../test/support/echo.ts';
import { startMatch } from '../../test/support/games.ts';
import { lacksProgram } from '../../test/support/needs.ts';
import { botFile, eventually, openPool, playWith, pythonFile, tracer } from '../../test/support/seats.ts';
import { race } from '../games/race/game.ts';
import { prepareBot } from './prepare.ts';
import { GAMES_A_PROCESS } from './seat-pool.ts';

const SAY_WHO = 'log(os.getpid()); ready()';
const STEP = 'say({"type": "move", "dir": "N"})';

/** Which process played each game, numbered as they first appear. */
async function playersOf(spec: string, seeds: number[], options = {}) {
  const pool = openPool(echo, { startUpMs: 0, ...options });
  const bot = await prepareBot(echo, spec);
  const ids = [];
  for (const seed of seeds) {
    const { status, logged } = await playWith(pool, [bot], { seed });
    expect(status).toBe('ok');
    ids.push(logged);
  }
  return ids.map((id) => [...new Set(ids)].indexOf(id));
}

describe.skipIf(lacksProgram('python3'))('a pool', () => {
  it.each([
    ['reuses a process, but never for a seed that it has met', { start: SAY_WHO }, {}, [0, 0, 1, 1]],
    ['reuses none that did not offer', { start: 'log(os.getpid()); ready(False)' }, {}, [0, 1, 2, 3]],
    ['reuses none when told not to', { start: SAY_WHO }, { reuse: false }, [0, 1, 2, 3]],
    ['forgives one that offers and then exits', { start: SAY_WHO, end: 'sys.exit()' }, {}, [0, 1, 2, 3]],
    ['forgives one that answers the end', { start: SAY_WHO, end: 'say({})' }, {}, [0, 1, 2, 3]],
  ])('%s', async (_, parts, options, players) => {
    expect(await playersOf(pythonFile(parts), [1, 2, 1, 3], options)).toEqual(players);
  });

  it.each([
    ['', [0, 0]],
    ['export const reusable = false;', [0, 1]],
  ])('reuses a module unless it says otherwise: %j', async (line, players) => {
    const code = `${line}
      export default () => { console.log(process.pid); return ({ view }) => ({ type: 'call', shaft: view.first }); };`;
    expect(await playersOf(botFile('bot.mjs', code), [1, 2])).toEqual(players);
  });

  it('retires a process after its last game', async () => {
    const pool = openPool(echo, { startUpMs: 0 });
    const bot = await prepareBot(
      echo,
      pythonFile({ first: 'games = 0', start: 'games += 1; ready()', turn: 'say({"games": games})' }),
    );
    const match = startMatch(echo);
    const counts = [];
    for (let seed = 0n; seed <= GAMES_A_PROCESS; seed++) {
      const seat = pool.seat(bot, seed);
      await seat.start(match.startMessage(0));
      counts.push((await seat.ask(match.turnMessage())).games);
      await seat.end({ type: 'end', score: 0 });
    }
    expect(counts.slice(-2)).toEqual([GAMES_A_PROCESS, 1]);
  });

  it('goes on after a forfeit, with a new process', async () => {
    const pool = openPool(echo, { startUpMs: 0 });
    const bot = await prepareBot(
      echo,
      pythonFile({
        first: 'games = 0',
        start: 'games += 1; ready()',
        turn: 'call() if games < 2 else 1 / 0',
      }),
    );
    const statuses = [];
    for (const seed of [1, 2, 3]) statuses.push((await playWith(pool, [bot], { seed })).status);
    expect(statuses).toEqual(['ok', 'crash', 'ok']);
  });

  it('gives one bot in both seats a process for each', async () => {
    const pool = openPool(race, { startUpMs: 0 });
    const bot = await prepareBot(race, pythonFile({ start: SAY_WHO, turn: STEP }));
    const play = async (seed) =>
      (await playWith(pool, [bot, bot], { game: race, seed, settings: { maxTurns: 4 } })).log;
    const ids = async (seed) => new Set((await play(seed)).map(({ text }) => text));
    const first = await ids(1);
    expect(first.size).toBe(2);
    expect(await ids(2)).toEqual(first);
  });

  it('ends what a reusable bot started in a game with that game', async () => {
    const { sleepers, expectNone } = tracer();
    const bot = await prepareBot(echo, pythonFile({ turn: `${sleepers}\ncall()` }));
    expect(await playWith(openPool(echo, { startUpMs: 0 }), [bot])).toMatchObject({ status: 'ok' });
    await expectNone();
  });

  it.skipIf(lacksProgram('bwrap')).each([false, true])(
    'stops a bot and all it started off its turn, with sandbox %s',
    async (sandbox) => {
      const { sleepers, alive, expectNone } = tracer();
      const pool = openPool(race, { pauseOffTurn: true, startUpMs: 0 });
      const seat = pool.seat(
        await prepareBot(race, pythonFile({ first: sleepers, turn: STEP }), { sandbox }),
        1n,
      );
      const match = startMatch(race);
      await seat.start(match.startMessage(0));
      const states = () =>
        alive().map((pid) => readFileSync(`/proc/${pid}/status`, 'utf8').match(/State:\s(.)/)[1]);
      // All asleep first: a shell that is stopped while it starts `sleep` waits for that child, in state D.
      await eventually(() => expect(states()).toEqual(['S', 'S', 'S']));
      for (let turn = 0; turn < 2; turn++) {
        expect(await seat.ask(match.turnMessage())).toMatchObject({ type: 'move' });
        await eventually(() => expect(new Set(states())).toEqual(new Set('T')));
      }
      await pool.close();
      await expectNone();
    },
  );
});
