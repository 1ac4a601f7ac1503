import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import type { KeyHelp, Sight, Tip } from '../../core/presenter.ts';
import { Coach } from '../../referee/coach.ts';
import type { Fate } from '../../referee/fate.ts';
import { type Board, useMemory } from '../boards/board.ts';
import { PageParts } from '../boards/frame.tsx';
import { useBoard } from '../boards/index.tsx';
import { Button, HomeLink } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { HelpDialog } from './help.tsx';
import { LEARNED_TIPS, prefer, preferences } from './preferences.ts';
import { playSound } from './sound.ts';
import './play-screen.css';
import './finale.css';
import './on-a-phone.css';

interface PlayScreenProps {
  readonly game: Game;
  readonly options: object;
  /** Whose screen it is, and all that they have seen. A spectator has no sights. */
  readonly seat: number;
  readonly sights: readonly Sight[];
  readonly subtitle: string;
  /** In a game for two that goes on. `chimes` is for a turn that one may have long waited for. */
  readonly turn?: { readonly text: string; readonly isMine: boolean; readonly chimes?: boolean };
  readonly end?: { readonly fate: Fate; readonly headline: string };
  /** Buttons. */
  readonly tools: ComponentChildren;
  readonly notices: ComponentChildren;
  /** Whether the notices leave no room for a tip. */
  readonly hidesTip?: boolean;
  readonly keys?: readonly KeyHelp[];
  readonly children: ComponentChildren;
}

const SKIP_KEY = '-';
const SPARKS = 18;

/** What surrounds a board that is played on, here or online: the toolbar, tips, sound, help and the finale. */
export function PlayScreen(props: PlayScreenProps): VNode {
  const { game, options, seat, sights, turn, end } = props;
  const redraw = useRedraw();
  const [isHelping, setHelping] = useState(false);
  const coach = useMemory(props, () => new Coach(game, options, seat, LEARNED_TIPS));
  const tip = end || props.hidesTip ? undefined : coach.tip;
  const { isMuted } = preferences();
  useSounds(useBoard(game), props);
  const skip = (): void => {
    coach.skip();
    redraw();
  };
  const showTips = (): void => {
    coach.startAgain();
    setHelping(false);
  };
  useKeys((key) => {
    if (key === '?') setHelping(true);
    else if (key === SKIP_KEY && tip) skip();
    else return false;
    return true;
  });

  const notices = [props.notices, tip && <TipCard key={tip.name} tip={tip} onSkip={skip} />];
  const overlay = end && (
    <div class="finale" aria-hidden="true" data-text={end.headline}>
      {end.fate === 'won' &&
        Array.from({ length: SPARKS }, (_, index) => <i key={index} style={{ '--index': index }} />)}
    </div>
  );
  return (
    <div class={`screen playing ${end?.fate ?? ''} ${turn?.isMine ? 'my-turn' : ''}`}>
      <div class="toolbar">
        <HomeLink />
        <h1>{game.title}</h1>
        <span class="dim seed">{props.subtitle}</span>
        {turn && <b class="turn">{turn.text}</b>}
        <div class="tools">
          {props.tools}
          <Button
            kind="quiet"
            icon={isMuted ? 'muted' : 'sound'}
            label={isMuted ? 'Turn the sound on' : 'Turn the sound off'}
            onClick={() => {
              prefer({ isMuted: !isMuted });
              playSound('turn');
              redraw();
            }}
          />
          <Button kind="quiet" icon="help" label="How to play" onClick={() => setHelping(true)} />
        </div>
      </div>
      <PageParts.Provider value={{ notices, overlay }}>{props.children}</PageParts.Provider>
      {isHelping && (
        <HelpDialog {...{ game, options }} keys={props.keys} onClose={() => setHelping(false)}>
          {coach.hasTips && sights.length > 0 && !end && (
            <Button onClick={showTips}>Show the tips again</Button>
          )}
        </HelpDialog>
      )}
    </div>
  );
}

function TipCard({ tip, onSkip }: { readonly tip: Tip; onSkip(): void }): VNode {
  return (
    <aside class="tip" aria-label="Tip">
      <p role="status">
        {tip.says} {tip.byKeys && <b class="for-keys">{tip.byKeys}</b>}
        {tip.byPointer && <b class="for-touch">{tip.byPointer}</b>}
      </p>
      <Button kind="quiet" shortcut={SKIP_KEY} label="Skip the tips" onClick={onSkip}>
        Skip
      </Button>
    </aside>
  );
}

/** Only what happens while the page is open is heard, and not the past of a game that is taken up. */
function useSounds(board: Board | undefined, { sights, turn, end }: PlayScreenProps): void {
  const isOver = end !== undefined;
  const heard = useRef({ count: sights.length, isOver });
  useEffect(() => {
    const before = heard.current;
    heard.current = { count: sights.length, isOver };
    if (before.count === 0 || before.isOver) return;
    if (end) playSound(end.fate);
    else if (sights.length <= before.count) return;
    else if (turn?.chimes && turn.isMine) playSound('turn');
    else playSound(board?.cueOf?.(sights.at(-1)!, sights.at(-2)!) ?? 'step');
  }, [sights.length, isOver]);
}
