import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatNumber } from '../../src/core/text.ts';
import { kitFiles } from '../../src/programs/kits/kit.ts';
import { prepareBot, type UserBot } from '../../src/programs/prepare.ts';
import { SeatPool } from '../../src/programs/seat-pool.ts';
import { Match } from '../../src/referee/match.ts';
import { playMatch } from '../../src/referee/play.ts';
import type { Seat } from '../../src/referee/seat.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { findGame } from '../../test/support/games.ts';
import { medians, printRows } from './measure.ts';

const ROUNDS = 7;

/** What a bot was sent, cut after each message that it answers. */
type Script = string[];

/** Plays the Python starter through the referee, in one reused process, and gives the turns played. */
async function refereed(id: string, bot: UserBot, games: number, script?: Script): Promise<number> {
  const setup = createSetup(findGame(id));
  const pool = new SeatPool(setup.game, { reuse: true, hasSpareCore: availableParallelism() > 1 });
  let turns = 0;
  for (let seed = 1n; seed <= games; seed++) {
    const seat = pool.seat(bot, seed);
    const seats = [script ? recorded(seat, script) : seat];
    const match = new Match(setup, seed);
    await playMatch(match, seats, { now: () => performance.now() });
    turns += match.actions.length;
  }
  await pool.close();
  return turns;
}

function recorded(seat: Seat, script: Script): Seat {
  let unanswered = '';
  const note = <Message>(message: Message, isAnswered: boolean): Message => {
    unanswered += `${JSON.stringify(message)}\n`;
    if (!isAnswered) return message;
    script.push(unanswered);
    unanswered = '';
    return message;
  };
  return {
    name: seat.name,
    isTimed: true,
    start: (message) => seat.start(note(message, true)),
    ask: (turn) => seat.ask(note(turn, true)),
    end: (message) => seat.end(note(message, false)),
  };
}

/** Trades the very same lines with the same bot. It makes no message and parses no answer. */
async function bare({ launch: { command, cwd, env } }: UserBot, script: Script): Promise<void> {
  const child = spawn(command[0]!, command.slice(1), { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  let next = 0;
  const send = (): unknown => (next < script.length ? child.stdin.write(script[next++]) : child.stdin.end());
  child.stdout.on('data', (chunk: Buffer) => chunk.at(-1) === 0x0a && send());
  send();
  await once(child, 'close');
}

async function row(id: string, games: number): Promise<Parameters<typeof printRows>[number]> {
  const game = findGame(id);
  const folder = mkdtempSync(join(tmpdir(), 'karst-bench-'));
  for (const [name, text] of kitFiles(game, 'python', 'starter')) writeFileSync(join(folder, name), text);
  const bot = (await prepareBot(game, folder)) as UserBot;
  const script: Script = [];
  const turns = await refereed(id, bot, games, script);
  const rate = (play: () => Promise<unknown>) => async (): Promise<number> => {
    const startedAt = performance.now();
    await play();
    return turns / ((performance.now() - startedAt) / 1000);
  };
  const [karst = 0, baseline = 0] = await medians(
    ROUNDS,
    rate(() => refereed(id, bot, games)),
    rate(() => bare(bot, script)),
  );
  rmSync(folder, { recursive: true });
  return [
    `Turns a second with a reused Python process, ${game.title} (${formatNumber(turns / games, 0)} turns a game)`,
    formatNumber(karst, 0),
    `${formatNumber(baseline, 0)} (a bare Node parent)`,
    `${formatNumber((100 * karst) / baseline, 0)}%`,
    'at least 70%',
  ];
}

printRows(await row('hunt', 300), await row('cavern', 150));
