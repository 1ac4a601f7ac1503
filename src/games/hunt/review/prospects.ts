import type { Knowledge } from '../bots/knowledge.ts';
import type { Hunt } from '../schemas.ts';

/** Roughly how often a flight ends in death. */
export const FLIGHT_RISK = 0.2;

/** Chances that add up to 1 may fall short of it by a rounding error. */
export const isCertain = (chance: number): boolean => chance > 1 - 1e-9;

/** What an action may do at once, by all that the player knows. These chances are counted, not sampled. */
export interface Prospect {
  readonly action: Hunt['action'];
  /** The chances that the room holds each. */
  readonly pit: number;
  readonly bats: number;
  readonly guard: number;
  readonly isVisited: boolean;
  /** The chance of winning on this turn. */
  readonly win: number;
  /** The chance of dying on it, other than at the end of a flight. */
  readonly death: number;
  /** Whether no arrow or no turn would be left. */
  readonly isLast: boolean;
}

export function prospectsOf(knowledge: Knowledge): Prospect[] {
  const { graph, here, guard, options, arrows, turnsLeft } = knowledge;
  const [pits, bats] = [knowledge.pits(), knowledge.bats()];
  const exits = graph.exits[here]!;
  const stepsIn = (room: number): number => guard[room]! / 2 / graph.exits[room]!.length;
  const anyStepsIn = exits.reduce((sum, room) => sum + stepsIn(room), 0);
  return exits.flatMap((room): Prospect[] => {
    const odds = {
      pit: pits[room]!,
      bats: bats[room]!,
      guard: guard[room]!,
      isVisited: knowledge.isVisited[room]!,
    };
    const number = graph.numbers[room]!;
    // Only the first of guard, bats and pit goes off.
    const fall = (1 - odds.guard) * (1 - odds.bats) * odds.pit;
    return [
      {
        ...odds,
        action: { type: 'move', room: number },
        win: 0,
        death: odds.guard * (options.deadlyGuard ? 1 : 1 / 2) + fall,
        isLast: turnsLeft === 1,
      },
      {
        ...odds,
        action: { type: 'shoot', room: number },
        win: odds.guard,
        death: Math.max(0, anyStepsIn - stepsIn(room)),
        isLast: turnsLeft === 1 || arrows === 1,
      },
    ];
  });
}

/** Whether it is a step to a room that the player has been in, and that holds nothing. */
export function isRetread({ action, isVisited, bats, death }: Prospect): boolean {
  return action.type === 'move' && isVisited && bats === 0 && death === 0;
}

/** The chance that the game goes on after it, or comes to a flight. */
export function goesOn({ win, death, isLast }: Prospect): number {
  return isLast || isCertain(win + death) ? 0 : 1 - win - death;
}
