import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../core/text.ts';
import { type Fate, fateInMatch } from '../../referee/fate.ts';
import type { Session } from '../../referee/session.ts';
import { SeatBoard, useBoard } from '../boards/index.tsx';
import { DownloadButton } from '../replay/download-button.tsx';
import { Button } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { AfterTheGame, fromTheStart } from './after-the-game.tsx';
import { headlineOf } from './ending.tsx';
import { NewGameDialog } from './new-game.tsx';
import { Curtain, Elsewhere, Notices } from './notices.tsx';
import { PlayScreen } from './play-screen.tsx';
import type { PlayState } from './play-state.ts';
import { useRestart } from './restart.tsx';
import { startGame } from './start-game.ts';

const PAGE_KEYS = [{ keys: '!', does: "the champion's hint; again, to play it" }];

export function GameScreen({ state }: { readonly state: PlayState }): VNode {
  const { session, choice, hint, isElsewhere } = state;
  const { game, match, names, people, isPersonsTurn } = session;
  const { outcome } = match;
  const { options } = match.state;
  const board = useBoard(game);
  state.botPauseMs = board?.botPauseMs;
  const redraw = useRedraw();
  useLayoutEffect(() => state.start(redraw), []);
  const [isChoosing, setChoosing] = useState(false);
  const news = useRestart(state);

  // The screen belongs to the person who is to act, or else to the last one who was.
  const shown = useRef(session.isInDoubt ? undefined : people[0]);
  const isChangingHands = session.hidesSides && isPersonsTurn && shown.current !== match.seat;
  if (isPersonsTurn && !isChangingHands) shown.current = match.seat;
  const [turnsSeen, setTurnsSeen] = useState(session.turns);
  const isPaused = isChangingHands && game.presenter.pausesAfterMove && turnsSeen < session.turns;
  const handOver = (): void => setTurnsSeen(session.turns);
  const seat = shown.current ?? people[0]!;
  const sights = state.sights[seat]!;
  const truth = useMemo(() => (outcome ? match.state.reveal() : undefined), [outcome !== null]);

  const advice = hint === 'pending' ? undefined : hint;
  const mayAsk = isPersonsTurn && !isChangingHands && !isElsewhere;
  useKeys((key, { isHeld }) => {
    if (key === '!' && mayAsk && !isHeld) void (advice ? state.playHint() : state.askForHint());
    else if (key === 'enter' && isPaused && !isHeld) handOver();
    else return false;
    return true;
  });

  const fate = moodOf(session);
  const mover = names[match.seat]!;
  const turnText = !isPersonsTurn
    ? `${mover} is thinking…`
    : people.length > 1
      ? `${mover}'s turn`
      : 'Your turn';
  return (
    <PlayScreen
      {...{ game, options, seat, sights }}
      subtitle={`seed ${match.seed}${choice.fromTurn ? `, from turn ${formatNumber(choice.fromTurn)}` : ''}`}
      turn={names.length > 1 && !outcome ? { text: turnText, isMine: isPersonsTurn } : undefined}
      end={
        outcome && fate
          ? { fate, headline: headlineOf(board, { game, outcome, names, firstLeg: session.firstLeg }) }
          : undefined
      }
      keys={PAGE_KEYS}
      hidesTip={hint !== undefined || news !== false}
      notices={
        <>
          {news}
          <Notices state={state} />
          {isPaused && (
            <Button kind="primary" shortcut="Enter" onClick={handOver}>
              Hide this and hand over
            </Button>
          )}
        </>
      }
      tools={
        <>
          <Button icon="hint" shortcut="!" disabled={!mayAsk} onClick={() => state.askForHint()}>
            Hint
          </Button>
          <Button icon="options" onClick={() => setChoosing(true)}>
            New game
          </Button>
          <DownloadButton game={game} replay={() => state.replay()} isUnsaved={state.slot.isUnsaved} />
        </>
      }
    >
      {isElsewhere ? (
        <Elsewhere />
      ) : isChangingHands && !isPaused ? (
        <Curtain
          name={mover}
          role={game.seats[match.seat]!.name}
          onLift={() => {
            shown.current = match.seat;
            redraw();
          }}
        />
      ) : (
        <SeatBoard
          {...{ game, options, names, seat, sights, outcome, truth }}
          hint={advice?.action}
          hasBotRival={people.length < names.length}
          unsent={session.unsent}
          onUnsent={(unsent) => state.draft(unsent)}
          onAction={(action) => match.seat === seat && state.play(action)}
        >
          {fate && <AfterTheGame {...{ state, seat, fate }} />}
        </SeatBoard>
      )}
      {isChoosing && (
        <NewGameDialog
          choice={fromTheStart(state)}
          onStart={(next) => {
            state.save();
            startGame(next);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </PlayScreen>
  );
}

/** Where two people have played it out, one of them has something to cheer. */
function moodOf({ game, match, people, fate, firstLeg }: Session): Fate | undefined {
  const between = people.length > 1 && match.outcome && fateInMatch(game, match.outcome.scores, firstLeg, 0);
  return between && between !== 'even' ? 'won' : fate;
}
