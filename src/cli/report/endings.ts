import type { BotSummary, SeatSummary } from '../../arena/batch/summary.ts';
import { plural } from '../../core/text.ts';
import { endingsText, failuresIn } from '../../referee/endings.ts';
import { standIn } from '../../referee/figures.ts';
import type { Setup } from '../../referee/setup.ts';

interface Counted extends Pick<BotSummary, 'games' | 'endings'> {
  readonly seats?: readonly Pick<SeatSummary, 'seat' | 'games' | 'endings'>[];
}

/** A line for each seat in which the bot had what the game calls a failure. They go before any mean. */
export function failureLines(setup: Setup, summary: Counted & { readonly bot: string }): string[] {
  return setup.game.seats.flatMap((facts, seat) => {
    const figures = summary.seats ? summary.seats.find((own) => own.seat === facts.name) : summary;
    const failures = figures && endingsText(failuresIn(facts, figures.endings));
    if (!failures) return [];
    const who = summary.seats ? `${summary.bot} as ${facts.name}` : summary.bot;
    return [`${who}: ${failures} in ${plural(figures.games, 'game')}${standIn(setup, seat)}`];
  });
}

/** Unlike seats have a line each, as one ending is good in one and bad in the other. */
export function endingLines({ game }: Setup, summary: BotSummary, rival?: BotSummary): string[] {
  const line = (label: string, { endings }: Pick<BotSummary, 'endings'>, given = 0): string =>
    `  ${label}: ${endingsText(endings)}${given > 0 ? ` (its rival forfeited ${plural(given, 'game')})` : ''}`;
  const { seats = [] } = summary;
  if (game.decidingSeat === undefined || seats.length < 2) return [line('endings', summary, rival?.forfeits)];
  return seats.map((own, lineup) => line(`endings as ${own.seat}`, own, rival?.seats?.[lineup]?.forfeits));
}
