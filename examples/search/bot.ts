// A bot that knows no game. It imagines worlds that fit what it has seen, searches each for a good ending, and
// takes the action that does best over all of them. The game must list its actions, and reward high scores.
import { type Bot, type GameInPlay, imagine, type TurnMessage } from 'karst';

/** It imagines worlds until it has tried so many actions for one decision. */
const EFFORT = 3000;
/** So many values of one field of the view count as new. A field such as a clock never runs out of them. */
const MOST_VALUES = 600;
/** An action that does not begin the best plan is taken to waste a little, unless it ends the game. */
const DETOUR = 0.9;
/** With less time left than this, it keeps to its plan without a new search. */
const HURRY_MS = 5000;

/** A game, and the actions that led to it. */
interface Line {
  readonly game: GameInPlay;
  readonly actions: readonly object[];
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const bot: Bot = (start) => {
  const turns: TurnMessage[] = [];
  let plan: readonly object[] = [];
  let [dice, effort] = [start.botSeed, 0];
  const roll = (sides: number): number => {
    dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
    return Math.floor((dice / 2 ** 32) * sides);
  };
  const anyOf = <Item>(items: readonly Item[]): Item => items[roll(items.length)]!;
  const scoreOf = ({ game }: Line): number | undefined => game.outcome?.scores[start.seat];
  /** Of two lines with one score, the shorter is better. */
  const worthOf = (line: Line): number => (scoreOf(line) ?? 0) * (1 - line.actions.length * 1e-6);
  const better = (a: Line, b: Line): Line => (worthOf(b) > worthOf(a) ? b : a);

  /** One action further, on a copy. A rival then plays at random. */
  function extend(line: Line, action: object): Line {
    if (line.game.outcome) return line;
    const game = line.game.clone();
    game.act(action);
    while (!game.outcome && game.seat !== start.seat) game.act(anyOf(game.legalActions()!));
    effort++;
    return { game, actions: [...line.actions, action] };
  }

  /** Breadth first to the nearest ending with a score, but only through views that have something new in them. */
  function search(from: Line): Line {
    const seen = new Map<string, Set<string>>();
    const isNew = ([field, value]: [string, unknown]): boolean => {
      const values = seen.get(field) ?? seen.set(field, new Set()).get(field)!;
      return values.size < MOST_VALUES && values.size < values.add(JSON.stringify(value)).size;
    };
    const queue = [from];
    for (const line of queue) {
      for (const action of line.game.legalActions()!) {
        const next = extend(line, action);
        if (worthOf(next) > 0) return next;
        if (!next.game.outcome && Object.entries(next.game.view()).filter(isNew).length > 0) queue.push(next);
      }
    }
    return from;
  }

  /** A few random actions that neither end the game nor go straight back. A richer ending may lie beyond them. */
  function wander(from: Line, steps: number): Line {
    const lines = from.game.legalActions()!.map((action) => extend(from, action));
    const open = lines.filter(({ game, actions }) => !game.outcome && !same(actions.at(-1), actions.at(-3)));
    return steps === 0 || open.length === 0 ? from : wander(anyOf(open), steps - 1);
  }

  return (turn) => {
    turns.push(turn);
    const actions = imagine(start, turns, 0).legalActions();
    if (!actions) throw new Error(`${start.game} has too many actions to list`);
    const tally = actions.map((action) => ({ action, score: 0, plan }));
    const kept = tally.find(({ action }) => same(action, plan[0]));
    for (effort = 0; effort < EFFORT && !(kept && (turn.timeLeftMs ?? Infinity) < HURRY_MS); ) {
      const world: Line = { game: imagine(start, turns, roll(2 ** 32)), actions: [] };
      const best = [plan.reduce(extend, world), search(world), search(wander(world, roll(20)))].reduce(
        better,
      );
      for (const entry of tally) {
        const isBest = same(entry.action, best.actions[0]);
        entry.score += scoreOf(extend(world, entry.action)) ?? worthOf(best) * (isBest ? 1 : DETOUR);
        if (isBest) entry.plan = best.actions;
      }
    }
    const choice = tally.reduce(
      (best, entry) => (entry.score > best.score ? entry : best),
      kept ?? anyOf(tally),
    );
    plan = same(choice.action, choice.plan[0]) ? choice.plan.slice(1) : [];
    return choice.action;
  };
};

export default bot;
