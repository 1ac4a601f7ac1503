import { Catalog } from '../../src/core/catalog.ts';
import { EndOfInput } from '../../src/core/presenter.ts';
import { sourceFile } from '../../src/core/text.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { Match } from '../../src/referee/match.ts';
import { playMatch } from '../../src/referee/play.ts';
import { resultOf } from '../../src/referee/results.ts';
import { BuiltInSeat, findBuiltIn } from '../../src/referee/seat.ts';
import { createSetup, unpackSetup } from '../../src/referee/setup.ts';
import { Timeline } from '../../src/referee/timeline.ts';

export interface World {
  seed?: number | bigint;
  settings?: Record<string, unknown>;
  /** The text of each map file. */
  map?: string[];
}

export function startMatch(game, { seed = 1, settings, map }: World = {}) {
  const files = map?.map((text, index) => sourceFile(`map${index + 1}.txt`, text));
  return new Match(createSetup(game, settings, files), BigInt(seed));
}

/** Plays built-in bots, by name and seat, to the end. */
export async function playBots(game, bots: string[], world: World = {}) {
  const match = startMatch(game, world);
  const seats = bots.map((name) => new BuiltInSeat(findBuiltIn(game, name)));
  const result = resultOf(match, seats, await playMatch(match, seats, { now: () => 0 }));
  return { match, result };
}

/** A LineIo that reads these lines and gathers what is written in `output`. */
export function scriptedIo(lines: string[]) {
  const left = [...lines];
  const io = {
    output: '',
    write(text: string) {
      io.output += text;
    },
    async readLine() {
      if (left.length === 0) throw new EndOfInput();
      return left.shift();
    },
  };
  return io;
}

export const GAMES = BUILT_IN_GAMES.games;
export const findGame = (id: string) => BUILT_IN_GAMES.find(id);

/** Null if a replay of one of the five, or of `game`, plays out as it says. */
export function verifyReplay(replay, game?) {
  return new Timeline(replay, unpackSetup(replay, game ? new Catalog([game]) : BUILT_IN_GAMES)).verify();
}
