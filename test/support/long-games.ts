import { cavern } from '../../src/games/cavern/game.ts';
import { race } from '../../src/games/race/game.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import { Adviser } from '../../src/referee/adviser.ts';
import type { Match } from '../../src/referee/match.ts';
import { recordReplay } from '../../src/referee/replay.ts';
import { findBuiltIn } from '../../src/referee/seat.ts';
import { startMatch } from './games.ts';

function played(match: Match, turns: number, choose: (view, turn: number) => unknown) {
  while (!match.outcome && match.actions.length < turns) {
    const step = match.submit(choose(match.state.view(match.seat), match.actions.length));
    if ('refused' in step) throw new Error(step.refused);
  }
  return recordReplay(
    match,
    match.setup.game.seats.map(({ name }) => name),
  );
}

/** For each game with a long limit: how many turns that is, and a game that wastes as many as it is given. */
export const LONG_GAMES = {
  cavern: {
    turns: 100_000,
    play: (turns: number) =>
      played(startMatch(cavern, { seed: 3 }), turns, ({ neighbors }, turn) => {
        const ways = neighbors.filter(({ distance }) => distance > 0);
        return { type: 'move', to: ways[(Math.imul(turn * turn + 1, 0x9e3779b1) >>> 20) % ways.length].id };
      }),
  },
  race: {
    turns: 98_000,
    play: (turns: number) =>
      played(startMatch(race, { settings: { height: 70, width: 70 } }), turns, ({ you, treasure }, turn) => {
        const isBeside = Math.abs(you.row - treasure.row) + Math.abs(you.col - treasure.col) === 1;
        const away = you.col === treasure.col ? 'E' : 'N';
        return { type: 'move', dir: isBeside ? away : 'NESW'[Math.imul(turn * turn + 1, 0x9e3779b1) >>> 30] };
      }),
  },
  rogue: {
    turns: 20_000,
    play(turns: number) {
      const match = startMatch(rogue);
      const champion = new Adviser(findBuiltIn(rogue, 'champion'), match.startMessage(0));
      // The champion clears the first level, which the hero then paces.
      let isPacing = false;
      return played(match, turns, (_, turn) => {
        if (!isPacing) champion.follow(match.turnMessage());
        isPacing ||= champion.advise().action.type === 'descend';
        return isPacing && match.state.view(0).monsters.length === 0
          ? { type: 'move', dir: 'NESW'[turn % 4] }
          : isPacing
            ? { type: 'wait' }
            : champion.advise().action;
      });
    },
  },
};
