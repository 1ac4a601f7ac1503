import { isRefusal, type Refusal } from '../../core/game.ts';
import { formatBytes } from '../../core/limits.ts';
import { Match } from '../../referee/match.ts';
import type { Setup } from '../../referee/setup.ts';
import { randomSeed } from '../../system/secrets.ts';
import type { TurnSeen } from '../messages.ts';

/** One game in a room, on a seed that no player chose. A seat of null is a spectator's. */
export class Round {
  readonly match: Match;
  private recordBytes = 0;

  constructor(
    setup: Setup,
    private readonly maxRecordBytes: number,
  ) {
    this.match = new Match(setup, randomSeed());
  }

  get turns(): number {
    return this.match.actions.length;
  }

  play(action: unknown): Refusal | null {
    const parsed = this.match.setup.game.schemas.action.safeParse(action);
    const bytes = parsed.success ? JSON.stringify(parsed.data).length : 0;
    if (this.recordBytes + bytes > this.maxRecordBytes) {
      return { refused: `the limit for one game's moves is ${formatBytes(this.maxRecordBytes)}` };
    }
    const step = this.match.submit(action);
    if (isRefusal(step)) return step;
    this.recordBytes += bytes;
    return null;
  }

  latest(seat: number | null): string {
    return frameOf(this.match, seat);
  }

  /** What `seat` has seen from turn `first` to now. The game is played again for it, as it is read. */
  history(seat: number | null, first: number): Iterable<string> {
    return first > this.turns ? [] : this.retell(seat, first, this.turns);
  }

  private *retell(seat: number | null, first: number, last: number): Generator<string> {
    const retold = new Match(this.match.setup, this.match.seed);
    for (let turn = 0; turn <= last; turn++) {
      if (turn > 0) retold.submit(this.match.actions[turn - 1]);
      if (turn >= first) yield frameOf(retold, seat);
    }
  }
}

/** Less the open seat's own actions, which its rival is not told and could come to watch for. */
function spectatorsSight(match: Match): TurnSeen['sight'] {
  const { openSeat } = match.setup.game;
  return openSeat === undefined ? null : { ...match.sight(openSeat), action: null };
}

function frameOf(match: Match, seat: number | null): string {
  const sight = seat === null ? spectatorsSight(match) : match.sight(seat);
  const seen: TurnSeen = { type: 'sight', turn: match.actions.length, toMove: match.seat, sight };
  return JSON.stringify(seen);
}
