import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { formatNumber } from '../../core/text.ts';
import { describeMatch, explainMatch, type Fate, fateInMatch, fateOf } from '../../referee/fate.ts';
import { formatScore } from '../../referee/figures.ts';
import type { Verdict } from '../../referee/match.ts';
import type { Board } from '../boards/board.ts';
import { useBoard } from '../boards/index.tsx';
import { Alert } from '../shell/controls.tsx';
import { labelOf, winsOf } from '../shell/words.ts';
import './play.css';

interface Witness {
  readonly seat: number;
  readonly sights: readonly Sight[];
}

interface EndingProps {
  readonly game: Game;
  readonly options: object;
  readonly names: readonly string[];
  readonly outcome: Verdict;
  /** A seat and all that it saw, to have the ending told as that seat's screen tells it. */
  readonly witness?: Witness;
  /** For the person at the screen. Without it, a game for one goes by its player. */
  readonly fate?: Fate;
  /** In the second game of a match. */
  readonly firstLeg?: readonly number[];
  /** A result to pass on. */
  readonly share?: ComponentChildren;
  /** Buttons. */
  readonly children?: ComponentChildren;
}

const FATE_WORDS: Readonly<Record<Fate, string>> = { won: 'Victory', lost: 'Defeat', even: 'Game over' };

type Told = Pick<EndingProps, 'game' | 'outcome' | 'names' | 'firstLeg'>;

export function headlineOf(board: Board | undefined, { game, outcome, names, firstLeg }: Told): string {
  const { forfeit, ending, scores } = outcome;
  if (forfeit) return forfeit.status === 'resigned' ? `${names[forfeit.seat]} resigned` : 'Forfeit';
  if (!firstLeg) return board?.headline?.(outcome, names) ?? labelOf(ending);
  const winner = names.find((_, seat) => fateInMatch(game, scores, firstLeg, seat) === 'won');
  return winner === undefined ? 'The match is tied' : `${winsOf(winner)} the match`;
}

export function storyOf(game: Game, options: object, { seat, sights }: Witness, outcome: Verdict): string[] {
  const screen = game.presenter.screen(options, seat);
  for (const sight of sights) screen.see(sight);
  return screen.ending(outcome);
}

/** In a match of two games only the deciding seat's scores count, and the people at play are shown no others. */
function scoresOf({
  game,
  outcome: { scores },
  names,
  firstLeg,
  fate,
}: EndingProps): (readonly [string, number])[] {
  const { seats, decidingSeat } = game;
  const entry = (seat: number, name = names[seat], score = scores[seat]!) =>
    [names.length === 1 ? 'Score' : `${name}, as ${seats[seat]!.name}`, score] as const;
  if (decidingSeat === undefined || fate === undefined) return names.map((_, seat) => entry(seat));
  const before = firstLeg ? [entry(decidingSeat, names[1 - decidingSeat], firstLeg[decidingSeat])] : [];
  return [...before, entry(decidingSeat)];
}

export function Ending(props: EndingProps): VNode {
  const { game, options, names, outcome, witness, firstLeg, children } = props;
  const fate = props.fate ?? (names.length === 1 ? fateOf(game, outcome, 0) : 'even');
  const { forfeit } = outcome;
  const isHalfway = props.fate !== undefined && game.decidingSeat !== undefined && !firstLeg;
  const note = firstLeg
    ? describeMatch(props, names, firstLeg, outcome.scores)
    : isHalfway && explainMatch(game);
  const hasResigned = forfeit?.status === 'resigned';
  const headline = headlineOf(useBoard(game), props);
  const story = useMemo(
    () => (witness && !forfeit ? storyOf(game, options, witness, outcome) : []),
    [outcome, witness?.seat],
  );
  return (
    <section class={`ending ${fate}`} aria-label="Game over">
      <div role="status">
        <p class="fate">{isHalfway && fate === 'even' ? 'First game over' : FATE_WORDS[fate]}</p>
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
        {scoresOf(props).map(([label, score], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{formatScore(props, score)}</dd>
          </div>
        ))}
      </dl>
      {props.share}
      {children && <div class="ending-buttons">{children}</div>}
    </section>
  );
}
