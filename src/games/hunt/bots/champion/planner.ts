import { type Routes, routesFrom } from '../../graph.ts';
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

const massOf = ({ guard, suspects }: LineOfPlay): number =>
  suspects.reduce((sum, room) => sum + guard[room]!, 0);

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
  private readonly exits: readonly (readonly number[])[];

  constructor(
    private readonly knowledge: Knowledge,
    private readonly estimates: RiskEstimates,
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
    for (const post of routes.order) {
      const steps = routes.steps[post]!;
      const near = this.exits[post]!.filter((room) => line.suspects.includes(room));
      const kind = near.length === 0 ? 'lure' : near.length < line.suspects.length ? 'sniff' : 'guess';
      if (left[kind]-- <= 0 || steps >= this.knowledge.turnsLeft) continue;
      for (const target of kind === 'guess' ? near : this.exits[post]!.slice(0, 1)) {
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
    const routes = this.routesOf(line);
    const smells = (room: number): boolean => this.exits[room]!.includes(suspects[0]!);
    if (suspects.length === 1 && routes.order.some(smells)) return 0;
    const leaving = mass * this.estimates.leavingLoss(shots);
    if (line.looksAhead) return Math.min(leaving, this.choose(line, routes, 1).loss);

    const post = nextSniff(this.knowledge.graph, routes, suspects);
    if (post !== undefined) return this.sniffLoss(line, post) * this.delay(routes.steps[post]!);
    const missed = mass - Math.max(...suspects.map((room) => guard[room]!));
    const shooting = routes.order.some(smells) ? 2 * missed * this.estimates.evenShotLoss(shots) : mass;
    const waiting = routes.order.every(smells)
      ? mass
      : suspects.reduce((sum, room) => sum + guard[room]! * this.estimates.waitingLoss(room, shots), 0);
    return Math.min(leaving, shooting, waiting);
  }

  private sniffLoss(line: LineOfPlay, post: number): number {
    const near = line.suspects.filter((room) => this.exits[post]!.includes(room));
    const far = line.suspects.filter((room) => !near.includes(room));
    return this.lossOf(branch(line, post, near)) + this.lossOf(branch(line, post, far));
  }

  private shotLoss(line: LineOfPlay, here: number, target: number): number {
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
    return routesFrom(this.knowledge.graph, here, (room) => isFirm[room]! && !suspects.includes(room));
  }
}
