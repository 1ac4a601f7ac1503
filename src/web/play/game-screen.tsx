import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../core/text.ts';
import { strongestBot } from '../../referee/seat.ts';
import { SeatBoard } from '../boards/index.tsx';
import { downloadReplay } from '../replay/files.ts';
import { openReplay } from '../replay/open.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { Button } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { navigate } from '../shell/router.ts';
import { Ending } from './ending.tsx';
import { type GameChoice, printLink, settingsIn, shortSeed } from './game-choice.ts';
import { HelpDialog } from './help.tsx';
import { NewGameDialog } from './new-game.tsx';
import { Curtain, Notices } from './notices.tsx';
import type { PlayState } from './play-state.ts';
import { dropSave } from './saves.ts';
import { takeOver } from './takeover.ts';

const PAGE_KEYS = [
  { keys: '!', does: "the champion's hint; again, to play it" },
  { keys: '?', does: 'this help' },
];

export function GameScreen({ state }: { readonly state: PlayState }): VNode {
  const { session, choice, hint } = state;
  const { match, names, isPersonsTurn } = session;
  const { game } = match.setup;
  const { options } = match.state;
  const redraw = useRedraw();
  useLayoutEffect(() => state.start(redraw), []);
  const [dialog, setDialog] = useState<'help' | 'new'>();

  // The screen belongs to the person who is to act, or else to the last one who was.
  const shown = useRef(choice.bots.indexOf(null));
  const isChangingHands = game.presenter.secret && isPersonsTurn && shown.current !== match.seat;
  if (isPersonsTurn && !isChangingHands) shown.current = match.seat;
  const [turnsSeen, setTurnsSeen] = useState(session.turns);
  const isPaused = isChangingHands && game.presenter.pausesAfterMove && turnsSeen < session.turns;
  const handOver = (): void => setTurnsSeen(session.turns);
  const seat = shown.current;
  const sights = state.sights[seat]!;

  const advice = hint === 'pending' ? undefined : hint;
  const takeHint = (): void => (advice ? state.play(advice.action) : void state.askForHint());
  const start = (next: GameChoice): void => {
    state.save();
    dropSave(printLink(next));
    navigate(printLink(next));
  };
  const { takeover } = choice;
  const fromStart = takeover ? { ...choice, takeover: undefined, settings: settingsIn(match.setup) } : choice;
  const startAnother = (): void => start({ ...fromStart, seed: shortSeed() });
  const startAgain = (): void => {
    const { setup, seed, actions } = match;
    if (takeover) takeOver({ setup, seed, actions: actions.slice(0, takeover.turn - 1) }, choice.bots);
    else start(choice);
  };
  useKeys((key) => {
    if (key === '?') setDialog('help');
    else if (key === '!' && !isChangingHands) takeHint();
    else if (key === 'enter' && isPaused) handOver();
    else if (key === 'n' && match.outcome) startAnother();
    else return false;
    return true;
  });

  return (
    <div class="screen">
      <div class="toolbar">
        <h1>{game.title}</h1>
        <span class="dim seed">
          seed {String(match.seed)}
          {takeover && `, from turn ${formatNumber(takeover.turn)}`}
        </span>
        <div class="tools">
          <Button
            icon="hint"
            shortcut="!"
            disabled={!isPersonsTurn || isChangingHands}
            onClick={() => state.askForHint()}
          >
            Hint
          </Button>
          <Button icon="options" onClick={() => setDialog('new')}>
            New game
          </Button>
          <Button
            kind="quiet"
            icon="download"
            label="Download the replay"
            onClick={() => downloadReplay(state.replay())}
          />
          <Button kind="quiet" icon="help" label="How to play" onClick={() => setDialog('help')} />
        </div>
      </div>
      {isChangingHands && !isPaused ? (
        <Curtain
          name={names[match.seat]!}
          role={game.seats[match.seat]!.name}
          onLift={() => {
            shown.current = match.seat;
            redraw();
          }}
        />
      ) : (
        <SeatBoard
          {...{ game, options, names, seat, sights }}
          outcome={match.outcome}
          hint={advice?.action}
          onAction={(action) => match.seat === seat && state.play(action)}
        >
          <Notices state={state} onTakeHint={takeHint} />
          {isPaused && (
            <Button kind="primary" shortcut="Enter" onClick={handOver}>
              Hide this and hand over
            </Button>
          )}
          {match.outcome && (
            <Ending {...{ game, options, names }} outcome={match.outcome} witness={{ seat, sights }}>
              <Button kind="primary" icon="play" shortcut="n" onClick={startAnother}>
                Play another
              </Button>
              {game.review &&
                session.people.map((person) => (
                  <ReviewButton
                    key={person}
                    seat={person}
                    name={session.people.length > 1 ? names[person] : undefined}
                    hasKey={person === seat}
                    replay={() => state.replay()}
                  />
                ))}
              <Button icon="again" onClick={startAgain}>
                {takeover ? `Again from turn ${formatNumber(takeover.turn)}` : 'Same seed'}
              </Button>
              <Button icon="eye" onClick={() => openReplay(state.replay())}>
                Replay
              </Button>
              {!takeover && (
                <Button
                  href={printLink({
                    ...choice,
                    bots: choice.bots.map((bot) => bot ?? strongestBot(game).name),
                  })}
                >
                  Watch the champion play it
                </Button>
              )}
            </Ending>
          )}
        </SeatBoard>
      )}
      {dialog === 'help' && (
        <HelpDialog {...{ game, options }} keys={PAGE_KEYS} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'new' && (
        <NewGameDialog choice={fromStart} onStart={start} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}
