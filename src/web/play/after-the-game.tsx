import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../core/text.ts';
import { dailyLine } from '../../referee/daily.ts';
import type { Fate } from '../../referee/fate.ts';
import { strongestBot } from '../../referee/seat.ts';
import { openReplay } from '../replay/open.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { Button } from '../shell/controls.tsx';
import { CopyField } from '../shell/forms.tsx';
import { useKeys } from '../shell/keys.ts';
import { href, navigate } from '../shell/router.ts';
import { Ending } from './ending.tsx';
import { type GameChoice, printLink, settingsIn, shortSeed } from './game-choice.ts';
import type { PlayState } from './play-state.ts';
import { findSecondLeg, SaveSlot } from './save-slot.ts';
import { startGame, takeOver } from './start-game.ts';

/** The same players and options, from the first turn. */
export function fromTheStart({ choice, session }: PlayState): GameChoice {
  return choice.fromTurn
    ? { ...choice, fromTurn: undefined, settings: settingsIn(session.match.setup) }
    : choice;
}

export function startAnother(state: PlayState): string {
  return startGame({ ...fromTheStart(state), seed: shortSeed() });
}

interface AfterProps {
  readonly state: PlayState;
  /** Whose screen it is. */
  readonly seat: number;
  readonly fate: Fate;
}

/** The ending of a game at this screen, and all that one can do next. */
export function AfterTheGame({ state, seat, fate }: AfterProps): VNode {
  const { session, choice } = state;
  const { game, match, names, people, hasSecondLeg } = session;
  const { setup, seed, actions } = match;
  const { fromTurn, bots } = choice;
  const daily = fromTurn ? undefined : dailyLine(session);
  const startAgain = (): unknown =>
    fromTurn ? takeOver({ setup, seed, actions: actions.slice(0, fromTurn - 1) }, bots) : startGame(choice);
  useKeys((key, { isHeld }) => {
    if (key === 'n' && !isHeld) startAnother(state);
    return key === 'n';
  });
  const link = new URL(href(['play', game.id], { seed: String(seed) }), location.href).href;
  return (
    <Ending
      {...{ game, names, fate }}
      options={match.state.options}
      outcome={match.outcome!}
      witness={{ seat, sights: state.sights[seat]! }}
      firstLeg={session.firstLeg}
      share={daily && <CopyField wraps label="Your result, to share" text={`${daily}\n${link}`} />}
    >
      {hasSecondLeg && <SecondLegButton state={state} />}
      <Button
        kind={hasSecondLeg ? undefined : 'primary'}
        icon="play"
        shortcut="n"
        onClick={() => startAnother(state)}
      >
        Play another
      </Button>
      {game.review &&
        people.map((person) => (
          <ReviewButton
            key={person}
            seat={person}
            name={people.length > 1 ? names[person] : undefined}
            hasKey={person === seat}
            replay={() => state.replay()}
          />
        ))}
      <Button icon="again" onClick={startAgain}>
        {fromTurn ? `Again from turn ${formatNumber(fromTurn)}` : 'Same seed'}
      </Button>
      <Button icon="eye" onClick={() => openReplay(state.replay())}>
        Replay
      </Button>
      {!fromTurn && (
        <Button
          href={printLink({ ...choice, attempt: 1, bots: bots.map((bot) => bot ?? strongestBot(game).name) })}
        >
          Watch the champion play it
        </Button>
      )}
    </Ending>
  );
}

function SecondLegButton({ state }: { readonly state: PlayState }): VNode {
  const second = useMemo(() => state.session.secondLeg(), []);
  const swapped = { ...fromTheStart(state), seed: second.match.seed, bots: state.choice.bots.toReversed() };
  const find = (): ReturnType<typeof findSecondLeg> => findSecondLeg(swapped, second.firstLeg!);
  const go = (): void => {
    // Another tab may have begun it since this was drawn.
    const { choice, isBegun } = find();
    if (!isBegun) new SaveSlot(choice).write(second.record(undefined, true));
    navigate(printLink(choice));
  };
  return (
    <Button kind="primary" icon="swap" onClick={go}>
      {find().isBegun ? 'Go to the second game' : 'Swap roles for the second game'}
    </Button>
  );
}
