import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '../../src/core/game.ts';
import { formatNumber } from '../../src/core/text.ts';
import { kitFiles } from '../../src/programs/kits/kit.ts';
import { prepareBot, type UserBot } from '../../src/programs/prepare.ts';
import { SeatPool } from '../../src/programs/seat-pool.ts';
import { Match } from '../../src/referee/match.ts';
import { playMatch } from '../../src/referee/play.ts';
import type { Seat } from '../../src/referee/seat.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { findGame } from '../../test/support/games.ts';
import { karst, medians, node, printRows } from './measure.ts';

const ROUNDS = 7;
const home = mkdtempSync(join(tmpdir(), 'karst-bench-'));

type Row = Parameters<typeof printRows>[number];

/** What the bots were sent, by seat, cut after each message that they answer. */
type Script = [seat: number, text: string][];

function starter(game: Game, language: 'python' | 'cpp', folder: string): string {
  mkdirSync(join(home, folder), { recursive: true });
  for (const [name, text] of kitFiles(game, language, 'starter'))
    writeFileSync(join(home, folder, name), text);
  return join(home, folder);
}

/** Plays one bot in every seat through the referee, in reused processes, and gives the turns played. */
async function refereed(game: Game, bot: UserBot, games: number, scripts?: Script[]): Promise<number> {
  const setup = createSetup(game);
  const pool = new SeatPool(game, { reuse: true, hasSpareCore: availableParallelism() > 1 });
  let turns = 0;
  for (let seed = 1n; seed <= games; seed++) {
    const script: Script = [];
    const seats = game.seats.map(() => pool.seat(bot, seed));
    const match = new Match(setup, seed);
    const seated = scripts ? seats.map((seat, index) => recorded(seat, index, script)) : seats;
    await playMatch(match, seated, { now: () => performance.now() });
    scripts?.push(script);
    turns += match.actions.length;
  }
  await pool.close();
  return turns;
}

function recorded(seat: Seat, index: number, script: Script): Seat {
  const note = <Message>(message: Message): Message => {
    script.push([index, `${JSON.stringify(message)}\n`]);
    return message;
  };
  return {
    name: seat.name,
    isTimed: true,
    start: (message) => seat.start(note(message)),
    ask: (turn) => seat.ask(note(turn)),
    end: (message) => seat.end(message),
  };
}

/** Two measures of the ms that a bare parent takes: one that sleeps while it waits, and one that stays awake. */
function bareParents(bots: readonly UserBot[], games: readonly Script[]): (() => number)[] {
  return [false, true].map((staysAwake) => {
    const plan = join(home, `plan-${staysAwake}.json`);
    writeFileSync(plan, JSON.stringify({ launches: bots.map(({ launch }) => launch), games, staysAwake }));
    return (): number => Number(node('bench/speed/bare-parent.mjs', plan).stdout);
  });
}

async function reusedPython(id: string, games: number): Promise<Row> {
  const game = findGame(id);
  const bot = (await prepareBot(game, starter(game, 'python', id))) as UserBot;
  const scripts: Script[] = [];
  const turns = await refereed(game, bot, games, scripts);
  const timed = async (): Promise<number> => {
    const startedAt = performance.now();
    await refereed(game, bot, games);
    return performance.now() - startedAt;
  };
  const [karstMs = 0, ...bareMs] = await medians(ROUNDS, timed, ...bareParents([bot], [scripts.flat()]));
  const rate = (ms: number): string => formatNumber((1000 * turns) / ms, 0);
  return [
    `Turns a second with a reused Python process, ${game.title} (${formatNumber(turns / games, 0)} turns a game)`,
    rate(karstMs),
    `${rate(Math.min(...bareMs))} (a bare Node parent)`,
    `${formatNumber((100 * Math.min(...bareMs)) / karstMs, 0)}%`,
  ];
}

/** Karst's figure is the difference between a long tournament and a short one, so it has all that a game costs. */
async function sandboxedRace(seeds: number): Promise<Row> {
  const game = findGame('race');
  const [folder = ''] = ['a', 'b'].map((name) => starter(game, 'cpp', `class/${name}`));
  const bot = (await prepareBot(game, folder, { sandbox: true })) as UserBot;
  const scripts: Script[] = [];
  const turns = await refereed(game, bot, seeds, scripts);
  let runs = 0;
  const tournament = (list: string) => (): number =>
    karst(
      `tournament race ${join(home, 'class')} --seeds ${list} --jobs 1 --db ${join(home, `${runs++}.db`)}`,
    ).ms;
  const [shortMs = 0, longMs = 0, ...bareMs] = await medians(
    5,
    tournament('0'),
    tournament(`0..${seeds}`),
    ...bareParents([bot, bot], [...scripts, ...scripts]),
  );
  const [each, bareEach] = [(longMs - shortMs) / (2 * seeds), Math.min(...bareMs) / (2 * seeds)];
  return [
    `One more sandboxed game of Race between two C++ starters (${formatNumber(turns / seeds, 0)} turns)`,
    `${formatNumber(each, 1)} ms`,
    `${formatNumber(bareEach, 1)} ms (a bare Node parent)`,
    formatNumber(each / bareEach, 2),
  ];
}

printRows(await reusedPython('hunt', 300), await reusedPython('cavern', 150), await sandboxedRace(50));
rmSync(home, { recursive: true });
