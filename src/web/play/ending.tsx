import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { formatNumber } from '../../core/text.ts';
import { type Fate, fateOf } from '../../referee/fate.ts';
import { formatScore } from '../../referee/figures.ts';
import type { Verdict } from '../../referee/match.ts';
import type { Board } from '../boards/board.ts';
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
  /** For the person at the screen. Without it, a game for one goes by its player. */
  readonly fate?: Fate;
  /** Said after the story, as of a match. */
  readonly note?: string;
  /** A result to pass on. */
  readonly share?: ComponentChildren;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

const FATE_WORDS: Readonly<Record<Fate, string>> = { won: 'Victory', lost: 'Defeat', even: 'Game over' };

export function headlineOf(board: Board | undefined, outcome: Verdict, names: readonly string[]): string {
  const { forfeit, ending } = outcome;
  if (forfeit) return forfeit.status === 'resigned' ? `${names[forfeit.seat]} resigned` : 'Forfeit';
  return board?.headline?.(outcome, names) ?? labelOf(ending);
}

export function Ending(props: EndingProps): VNode {
  const { game, options, names, outcome, witness, note, children } = props;
  const fate = props.fate ?? (names.length === 1 ? fateOf(game, outcome, 0) : 'even');
  const { forfeit, scores } = outcome;
  const hasResigned = forfeit?.status === 'resigned';
  const headline = headlineOf(useBoard(game), outcome, names);
  const story = useMemo(() => {
    if (!witness || forfeit) return [];
    const screen = game.presenter.screen(options, witness.seat);
    for (const sight of witness.sights) screen.see(sight);
    return screen.ending(outcome);
  }, [outcome, witness?.seat]);
  return (
    <section class={`ending ${fate}`} aria-label="Game over">
      <div role="status">
        <p class="fate">{FATE_WORDS[fate]}</p>
        <h2>{headline}</h2>
        {[...story, ...(note ? [note] : [])].map((line) => (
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
      {props.share}
      {children && <div class="ending-buttons">{children}</div>}
    </section>
  );
}
