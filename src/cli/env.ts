import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { Environment } from '../arena/env/environment.ts';
import type { Seating } from '../arena/env/episode.ts';
import { Episodes } from '../arena/env/episodes.ts';
import { Rival } from '../arena/env/rival.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import { strongestBot } from '../referee/seat.ts';
import { checkPlayable } from '../referee/setup.ts';
import { loadGame } from '../system/known-games.ts';
import { drained } from '../terminal/signals.ts';
import { addFlags, type FlagValues, shared, toggle } from './flags.ts';
import { seatFromFlags, settingsFromFlags, setupFromFlags } from './from-flags.ts';
import { opponentFromFlags } from './opponent.ts';

const FLAGS = {
  ...shared('set', 'map', 'rulesVersion', 'seat', 'vs'),
  both: toggle('--both', 'two-seat games: play both seats, with no opponent').conflicts('vs'),
  ...shared('param', 'salt', 'timeLimit', 'memoryLimit', 'sandbox'),
};

export function define(command: Command): void {
  addFlags(command.argument('<game>'), FLAGS).action(serveLines);
}

async function serveLines(gameName: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const setup = checkPlayable(setupFromFlags(await loadGame(gameName), flags));
  const { game } = setup;
  const seat = seatFromFlags(game, flags);
  const settings = settingsFromFlags(flags);
  const opponent = await opponentFromFlags(game, { ...flags, vs: flags.vs ?? strongestBot(game).name });
  const pool = new SeatPool(game, { reuse: true, settings });
  const seating: Seating =
    game.seats.length === 1 || flags.both
      ? undefined
      : (match) => new Rival(match, pool.seat(opponent!, match.seed), settings);
  const episodes = new Episodes(setup, seat, seating);
  const environment = new Environment(episodes);
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      const request = line.trim();
      if (request === '') continue;
      process.stdout.write(`${JSON.stringify(await environment.answerLine(request))}\n`);
      await drained(process.stdout);
    }
  } finally {
    process.stdin.destroy();
    await episodes.closeAll();
    await pool.close();
  }
}
