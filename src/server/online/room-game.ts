import { isRefusal, type Refusal } from '../../core/game.ts';
import { formatBytes } from '../../core/limits.ts';
import { parseSeed } from '../../core/seeds.ts';
import { matchesOf } from '../../referee/scoreboard.ts';
import { Session } from '../../referee/session.ts';
import type { Setup } from '../../referee/setup.ts';
import { restore } from '../../referee/timeline.ts';
import { randomSeed } from '../../system/secrets.ts';
import type { RoomRecord } from './room-store.ts';

type GameRecord = Pick<RoomRecord, 'round' | 'seed' | 'firstLeg' | 'resigned' | 'actions'>;

/** One round of a room. Each is on a seed that no player chose. */
export class RoomGame {
  readonly round: number;
  readonly session: Session;
  private bytes: number;

  constructor(
    setup: Setup,
    private readonly mostBytes: number,
    { round, seed, firstLeg, resigned, actions }: GameRecord = freshRound(0),
  ) {
    this.round = round;
    this.session = new Session(restore({ setup, seed: parseSeed(seed), actions }), undefined, { firstLeg });
    this.bytes = actions.reduce<number>((sum, action) => sum + JSON.stringify(action).length, 0);
    if (resigned !== undefined) this.session.resign(resigned);
  }

  get record(): GameRecord {
    const { match, firstLeg } = this.session;
    const { seed, outcome, actions } = match;
    return { round: this.round, seed: String(seed), firstLeg, resigned: outcome?.forfeit?.seat, actions };
  }

  /** What this game has earned. The first game of a match earns nothing until the second is over. */
  pointsOf(seat: number): number {
    const { game, match, firstLeg } = this.session;
    return match.outcome ? (matchesOf(game, match.outcome.scores, firstLeg)[0]?.[seat] ?? 0) : 0;
  }

  play(action: unknown): Refusal | null {
    const bytes = JSON.stringify(this.session.game.schemas.action.safeParse(action).data)?.length ?? 0;
    if (this.bytes + bytes > this.mostBytes)
      return { refused: `the limit for one game's moves is ${formatBytes(this.mostBytes)}` };
    const step = this.session.act(action);
    if (isRefusal(step)) return step;
    this.bytes += bytes;
    return null;
  }

  /** For the same players, the other way round. */
  next(): RoomGame {
    const { match, hasSecondLeg } = this.session;
    const firstLeg = hasSecondLeg ? match.outcome!.scores : undefined;
    return new RoomGame(match.setup, this.mostBytes, { ...freshRound(this.round + 1), firstLeg });
  }
}

function freshRound(round: number): GameRecord {
  return { round, seed: String(randomSeed()), actions: [] };
}
