import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { formatNumber } from '../../core/text.ts';
import { formatScore } from '../../referee/figures.ts';
import type { Verdict } from '../../referee/match.ts';
import { useBoard } from '../boards/index.tsx';
import { Alert } from '../shell/controls.tsx';
import { labelOf } from '../shell/words.ts';
import './play.css';

interface EndingProps {
  readonly game: Game;
  readonly options: object;
  readonly names: readonly string[];
  readonly outcome: Verdict;
  /** A seat and all that it saw, to have the ending told as that seat's screen tells it. */
  readonly witness?: { readonly seat: number; readonly sights: readonly Sight[] };
  /** Buttons. */
  readonly children?: ComponentChildren;
}

export function Ending({ game, options, names, outcome, witness, children }: EndingProps): VNode {
  const { forfeit, scores } = outcome;
  const hasResigned = forfeit?.status === 'resigned';
  const headline = useBoard(game)?.headline?.(outcome, names) ?? labelOf(outcome.ending);
  const story = useMemo(() => {
    if (!witness || forfeit) return [];
    const screen = game.presenter.screen(options, witness.seat);
    for (const sight of witness.sights) screen.see(sight);
    return screen.ending(outcome);
  }, [outcome, witness?.seat]);
  return (
    <section class="ending" aria-label="Game over">
      <div role="status">
        <h2>{forfeit ? (hasResigned ? `${names[forfeit.seat]} resigned` : 'Forfeit') : headline}</h2>
        {story.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {forfeit && !hasResigned && (
        <Alert>
          <b>{names[forfeit.seat]}</b> forfeited on turn {formatNumber(forfeit.turn)} ({forfeit.status}):{' '}
          {forfeit.error}
          {forfeit.sent !== undefined && <pre>It sent: {forfeit.sent}</pre>}
        </Alert>
      )}
      <dl class="scores">
        {names.map((name, seat) => (
          <div key={seat}>
            <dt>{names.length === 1 ? 'Score' : `${name}, as ${game.seats[seat]!.name}`}</dt>
            <dd>{formatScore({ game, options }, scores[seat]!)}</dd>
          </div>
        ))}
      </dl>
      {children && <div class="ending-buttons">{children}</div>}
    </section>
  );
}
