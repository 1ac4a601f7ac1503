import { lastWordsOf } from '../../programs/last-words.ts';
import type { GameResult } from '../../referee/results.ts';
import { commonFailure } from '../class/common-failure.ts';
import { causeOfFailure } from '../marking/causes.ts';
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
    this.tell(this.submissions.map(({ failure }) => failure && causeOfFailure(failure)));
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
      record.cause ??= [seat.error, lastWordsOf(seat.stderr)].filter(Boolean).join(': ');
    }
  }

  tellOfGames(): void {
    this.tell(
      [...this.records.values()].map(({ games, forfeits, cause }) =>
        forfeits === games ? cause : undefined,
      ),
    );
  }

  private tell(causes: readonly (string | undefined)[]): void {
    const warning = commonFailure(causes);
    if (warning !== undefined) this.reporter.say(warning);
  }
}
