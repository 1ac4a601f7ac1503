import type { GameResult } from '../../referee/results.ts';
import { tellCommonFailure } from '../class/common-failure.ts';
import { causeOfFailure, causeOfForfeit } from '../marking/causes.ts';
import type { Reporter } from '../reporter.ts';
import type { Entrant } from './entrants.ts';

/** Warns when most of a tournament's submissions fail in one way. */
export class ForfeitWatch {
  private readonly records = new Map<string, { games: number; forfeits: number; cause?: string }>();

  constructor(
    private readonly submissions: readonly Entrant[],
    private readonly reporter: Reporter,
  ) {
    for (const { name } of submissions) this.records.set(name, { games: 0, forfeits: 0 });
  }

  tellOfBuilds(): void {
    const causes = this.submissions.map(({ failure }) => failure && causeOfFailure(failure));
    tellCommonFailure(causes, this.reporter);
  }

  /** `names` are by seat. */
  note(names: readonly string[], { seats }: GameResult): void {
    for (const [index, seat] of seats.entries()) {
      const record = this.records.get(names[index]!);
      const hasForfeited = seat.status !== 'ok';
      // A game that the rival forfeited says nothing of this bot.
      if (!record || (!hasForfeited && seats.some(({ status }) => status !== 'ok'))) continue;
      record.games++;
      if (!hasForfeited) continue;
      record.forfeits++;
      record.cause ??= causeOfForfeit(seat);
    }
  }

  tellOfGames(): void {
    const causes = [...this.records.values()].map(({ games, forfeits, cause }) =>
      forfeits === games ? cause : undefined,
    );
    tellCommonFailure(causes, this.reporter);
  }
}
