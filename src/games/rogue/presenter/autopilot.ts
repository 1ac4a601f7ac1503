import { type Direction, manhattan } from '../../../core/grid.ts';
import type { Action, MonsterView, RogueEvent, View } from '../schemas.ts';
import {
  BERTH,
  isClean,
  isStairs,
  isWorthAVisit,
  nextOfRun,
  quietRouteTo,
  routeTo,
} from '../world/travel.ts';
import type { World } from '../world/world.ts';
import { isWaitingHarmful } from './caution.ts';

export type LongCommand =
  | { readonly type: 'explore' | 'stairs' }
  | { readonly type: 'go'; readonly cell: number }
  | { readonly type: 'watch'; readonly turns: number }
  | { readonly type: 'run'; readonly heading: Direction; readonly from: number };

/** Carries out a person's commands that last several turns, and stops them when he should look up. */
export class Autopilot {
  longCommand: LongCommand | undefined;

  begin(longCommand: LongCommand): void {
    this.longCommand = longCommand;
  }

  stop(): void {
    this.longCommand = undefined;
  }

  see(view: View, events: readonly RogueEvent[], foe: MonsterView | undefined): void {
    const isAlarmed = this.longCommand?.type === 'watch' ? !isHunterComing(view) : foe;
    if (isAlarmed || events.some(({ type }) => type !== 'move')) this.stop();
  }

  /** The command's next step in the world as the hero knows it. With none, the command is over. */
  next(world: World): Action | undefined {
    const { longCommand } = this;
    if (!longCommand) return;
    if (longCommand.type === 'watch') {
      const isSafe = !isWaitingHarmful(world);
      const turns = isSafe ? longCommand.turns - 1 : 0;
      this.longCommand = turns > 0 ? { type: 'watch', turns } : undefined;
      return isSafe ? { type: 'wait' } : undefined;
    }
    const dir = headingOf(longCommand, world);
    if (!dir) this.stop();
    else if (longCommand.type === 'run')
      this.longCommand = { type: 'run', heading: dir, from: world.hero.cell };
    return dir && { type: 'move', dir };
  }
}

function headingOf(
  longCommand: Exclude<LongCommand, { type: 'watch' }>,
  world: World,
): Direction | undefined {
  const { grid, hero } = world;
  if (longCommand.type === 'run') return nextOfRun(world, longCommand.heading, longCommand.from);
  const isGoal = (cell: number): boolean => {
    if (longCommand.type === 'go') return cell === longCommand.cell;
    return longCommand.type === 'stairs' ? isStairs(world, cell) : isWorthAVisit(world, cell);
  };
  if (longCommand.type !== 'explore' && isGoal(hero.cell)) return;
  const [cell] = quietRouteTo(world, isGoal) ?? routeTo(world, isGoal, (next) => isClean(world, next)) ?? [];
  return cell === undefined ? undefined : grid.heading(hero.cell, cell);
}

function isHunterComing({ monsters, hero }: View): boolean {
  return (
    monsters.some(({ state }) => state === 'hunting') &&
    monsters.every((monster) => manhattan(monster, hero) > BERTH)
  );
}

/** A monster that makes it unwise to walk on without looking. */
export function pressingFoe({ monsters, hero }: View): MonsterView | undefined {
  return monsters.find((monster) => monster.state === 'hunting' || manhattan(monster, hero) <= BERTH);
}
