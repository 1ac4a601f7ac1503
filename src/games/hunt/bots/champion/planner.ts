import { isOneOf, type Routes, routesFrom } from '../../world/graph.ts';
import { type Errand, nextSniff } from '../errands.ts';
import { afterRumble, type Knowledge, roomsWithChance } from '../knowledge.ts';
import { type RiskEstimates, shotsInHand } from './risk-estimates.ts';

/** A line of play. Its chances are not scaled to 1, so the losses of branches simply add up. */
interface LineOfPlay {
  readonly guard: readonly number[];
  readonly suspects: readonly number[];
  readonly here: number;
  readonly shots: number;
  /** Whether the next shot is still to be looked into, or left to the estimates. */
  readonly looksAhead: boolean;
}

interface RatedErrand {
  readonly errand: Errand;
  readonly loss: number;
}

/** A long wait ends at about this rate, so each turn spent makes running out of them that much likelier. */
const COST_OF_A_TURN = 0.03;
/** What is left of a loss once a new room may have opened more. */
const NEW_GROUND = 0.9;

/** Where he may be behind more doors of one room than this, only the likeliest few shots are weighed. */
const MANY_TARGETS = 64;
const LIKELIEST_TARGETS = 4;

const massOf = ({ guard, suspects }: LineOfPlay): number =>
  suspects.reduce((sum, room) => sum + guard[room]!, 0);

function worthShooting(targets: number[], { guard }: LineOfPlay): number[] {
  if (targets.length <= MANY_TARGETS) return targets;
  return targets.toSorted((a, b) => guard[b]! - guard[a]!).slice(0, LIKELIEST_TARGETS);
}

// Spelled out, as spreading took a third of the bot's time.
function branch(
  { guard, shots, looksAhead }: LineOfPlay,
  here: number,
  suspects: readonly number[],
): LineOfPlay {
  return { guard, suspects, here, shots, looksAhead };
}

/** Weighs sniffs, shots and gambles by the chance of losing, exactly as far as the guard's next move. */
export class Planner {
  /** The rooms and exits looked at. */
  workDone = 0;
  private readonly exits: readonly (readonly number[])[];

  /** Past its `allowance` of work, lines of play are left to the estimates. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly estimates: RiskEstimates,
    private readonly allowance: number,
  ) {
    this.exits = knowledge.graph.exits;
  }

  best(): Errand {
    const { graph, guard, here, turnsLeft } = this.knowledge;
    const suspects = this.knowledge.suspects();
    const line = { guard, suspects, here, shots: shotsInHand(this.knowledge), looksAhead: true };
    const routes = this.routesOf(line);
    const { isShortOfTurns } = this.estimates;
    const post = isShortOfTurns ? undefined : nextSniff(graph, routes, suspects);
    if (post !== undefined) return { kind: 'sniff', post };

    let best = this.choose(line, routes, isShortOfTurns ? 2 : 12);
    const tried = new Set(routes.order);
    for (const post of routes.order) {
      for (const target of this.exits[post]!) {
        if (tried.has(target) || routes.steps[post]! + 2 > turnsLeft) continue;
        tried.add(target);
        if (this.estimates.doorRisk(target) >= best.loss) continue;
        if (this.workDone > this.allowance) return best.errand;
        const loss = this.gambleLoss(line, target) * this.delay(routes.steps[post]!);
        if (loss < best.loss) best = { errand: { kind: 'gamble', post, target }, loss };
      }
    }
    return best.errand;
  }

  /** The best of the nearest few places to sniff from, to shoot at him from, and to miss from. */
  private choose(line: LineOfPlay, routes: Routes, few: number): RatedErrand {
    const left = { sniff: few, guess: few, lure: few };
    let best: RatedErrand | undefined;
    const isSuspect = isOneOf(line.suspects);
    for (const post of routes.order) {
      const steps = routes.steps[post]!;
      const near = this.exits[post]!.filter(isSuspect);
      const kind = near.length === 0 ? 'lure' : near.length < line.suspects.length ? 'sniff' : 'guess';
      if (left[kind]-- <= 0 || steps >= this.knowledge.turnsLeft) continue;
      for (const target of kind === 'guess' ? worthShooting(near, line) : this.exits[post]!.slice(0, 1)) {
        if (best && this.workDone > this.allowance) return best;
        const loss =
          this.delay(steps) *
          (kind === 'sniff' ? this.sniffLoss(line, post) : this.shotLoss(line, post, target));
        if (!best || loss < best.loss)
          best = { errand: kind === 'sniff' ? { kind, post } : { kind, post, target }, loss };
      }
    }
    return best!;
  }

  private lossOf(line: LineOfPlay): number {
    const { suspects, shots, guard } = line;
    const mass = massOf(line);
    if (mass === 0 || shots === 0) return mass;
    const leaving = mass * this.estimates.leavingLoss(shots);
    if (this.workDone > this.allowance) return leaving;
    const routes = this.routesOf(line);
    const smells = (room: number): boolean => this.exits[room]!.includes(suspects[0]!);
    if (suspects.length === 1 && routes.order.some(smells)) return 0;
    if (line.looksAhead) return Math.min(leaving, this.choose(line, routes, 1).loss);

    const post = nextSniff(this.knowledge.graph, routes, suspects);
    if (post !== undefined) return this.sniffLoss(line, post) * this.delay(routes.steps[post]!);
    const missed = mass - suspects.reduce((most, room) => Math.max(most, guard[room]!), 0);
    const shooting = routes.order.some(smells) ? 2 * missed * this.estimates.evenShotLoss(shots) : mass;
    const waiting = routes.order.every(smells)
      ? mass
      : suspects.reduce((sum, room) => sum + guard[room]! * this.estimates.waitingLoss(room, shots), 0);
    return Math.min(leaving, shooting, waiting);
  }

  private sniffLoss(line: LineOfPlay, post: number): number {
    const isNear = isOneOf(this.exits[post]!);
    const near = line.suspects.filter(isNear);
    const far = line.suspects.filter((room) => !isNear(room));
    return this.lossOf(branch(line, post, near)) + this.lossOf(branch(line, post, far));
  }

  private shotLoss(line: LineOfPlay, here: number, target: number): number {
    this.workDone += line.guard.length;
    const shots = line.shots - 1;
    const missed = line.suspects.filter((room) => room !== target);
    const stayed = { guard: line.guard, suspects: missed, here, shots, looksAhead: false };
    const guard = afterRumble(this.knowledge.graph, line.guard, missed);
    const suspects = roomsWithChance(guard).filter((room) => room !== here);
    const moving = guard[here]! + this.lossOf({ guard, suspects, here, shots, looksAhead: false });
    // With shots to spare, a miss on purpose is simply repeated until he moves.
    const isRepeated =
      missed.length === line.suspects.length && this.estimates.isShortOfTurns && line.shots > 4;
    return isRepeated ? moving : (moving + this.lossOf(stayed)) / 2;
  }

  private gambleLoss(line: LineOfPlay, target: number): number {
    const { bats, pits, flightRisk, guardRisk } = this.estimates;
    const suspects = line.suspects.filter((room) => room !== target);
    const inside = { guard: line.guard, suspects, here: target, shots: line.shots, looksAhead: false };
    const fresh = this.estimates.freshLoss(line.shots);
    const meeting = line.guard[target]! * (guardRisk + (1 - guardRisk) * fresh);
    const flying = massOf(inside) * (flightRisk + (1 - flightRisk) * fresh);
    const walking = pits[target]! * massOf(inside) + (1 - pits[target]!) * this.lossOf(inside) * NEW_GROUND;
    return meeting + bats[target]! * flying + (1 - bats[target]!) * walking;
  }

  /** How much likelier a loss becomes with these turns gone. Where turns are plenty, it only breaks ties. */
  private delay(steps: number): number {
    return 1 + steps * (this.estimates.isShortOfTurns ? COST_OF_A_TURN : 1e-6);
  }

  private routesOf({ here, suspects }: LineOfPlay): Routes {
    const { isFirm } = this.estimates;
    const { graph } = this.knowledge;
    const isSuspect = isOneOf(suspects);
    this.workDone += graph.size;
    return routesFrom(graph, here, (room) => isFirm[room]! && !isSuspect(room));
  }
}
