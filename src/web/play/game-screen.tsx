import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { strongestBot } from '../../referee/seat.ts';
import { SeatBoard } from '../boards/index.tsx';
import { downloadReplay } from '../replay/files.ts';
import { openReplay } from '../replay/open.ts';
import { Button } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { navigate } from '../shell/router.ts';
import { Ending } from './ending.tsx';
import { type GameLink, printGameLink, shortSeed } from './game-link.ts';
import { HelpDialog } from './help.tsx';
import { NewGameDialog } from './new-game.tsx';
import { Curtain, Notices } from './notices.tsx';
import { dropSave } from './saves.ts';
import type { Session } from './session.ts';

const PAGE_KEYS = [
  { keys: '!', does: "the champion's hint; again, to play it" },
  { keys: '?', does: 'this help' },
];

export function GameScreen({ session }: { readonly session: Session }): VNode {
  const { match, plan, names, hint } = session;
  const { game } = match.setup;
  const { options } = match.state;
  const redraw = useRedraw();
  useLayoutEffect(() => session.start(redraw), []);
  const [dialog, setDialog] = useState<'help' | 'new'>();

  // The screen belongs to the person who is to act, or else to the last one who was.
  const shown = useRef(plan.bots.indexOf(null));
  const isCovered = game.presenter.secret && session.isPersonsTurn && shown.current !== match.seat;
  if (session.isPersonsTurn && !isCovered) shown.current = match.seat;
  const seat = shown.current;
  const sights = session.sights[seat]!;

  const advice = hint === 'pending' ? undefined : hint;
  const takeHint = (): void => (advice ? session.play(advice.action) : void session.askForHint());
  const start = (next: GameLink): void => {
    session.save();
    dropSave(printGameLink(next));
    navigate(printGameLink(next));
  };
  const startAnother = (): void => start({ ...plan, seed: shortSeed() });
  useKeys((key) => {
    if (key === '?') setDialog('help');
    else if (key === '!' && !isCovered) takeHint();
    else if (key === 'n' && match.outcome) startAnother();
    else return false;
    return true;
  });

  return (
    <div class="screen">
      <div class="toolbar">
        <h1>{game.title}</h1>
        <span class="dim seed">seed {String(match.seed)}</span>
        <div class="tools">
          <Button
            icon="hint"
            shortcut="!"
            disabled={!session.isPersonsTurn || isCovered}
            onClick={() => session.askForHint()}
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
            onClick={() => downloadReplay(session.replay())}
          />
          <Button kind="quiet" icon="help" label="How to play" onClick={() => setDialog('help')} />
        </div>
      </div>
      {isCovered ? (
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
          onAction={(action) => match.seat === seat && session.play(action)}
        >
          <Notices session={session} onTakeHint={takeHint} />
          {match.outcome && (
            <Ending {...{ game, options, names }} outcome={match.outcome} witness={{ seat, sights }}>
              <Button kind="primary" icon="play" shortcut="n" onClick={startAnother}>
                Play another
              </Button>
              <Button icon="again" onClick={() => start(plan)}>
                Same seed
              </Button>
              <Button icon="eye" onClick={() => openReplay(session.replay())}>
                Replay
              </Button>
              <Button
                href={printGameLink({
                  ...plan,
                  bots: plan.bots.map((bot) => bot ?? strongestBot(game).name),
                })}
              >
                Watch the champion play it
              </Button>
            </Ending>
          )}
        </SeatBoard>
      )}
      {dialog === 'help' && (
        <HelpDialog {...{ game, options }} keys={PAGE_KEYS} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'new' && <NewGameDialog plan={plan} onStart={start} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
