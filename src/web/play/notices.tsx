import type { VNode } from 'preact';
import { Alert, Button } from '../shell/controls.tsx';
import { Icon } from '../shell/icons.tsx';
import { useKeys } from '../shell/keys.ts';
import { navigate } from '../shell/router.ts';
import type { PlayState } from './play-state.ts';

export function Notices({ state }: { readonly state: PlayState }): VNode {
  const { hint, trouble, isBotStuck, slot, session } = state;
  const steps = hint && hint !== 'pending' ? (session.game.splitAction?.(hint.action).length ?? 1) : 0;
  return (
    <>
      {hint && (
        <div class="hint">
          {hint !== 'pending' && (
            <Button shortcut="!" onClick={() => state.playHint()}>
              Play it
            </Button>
          )}
          <p role="status">
            <Icon name="hint" /> {hint === 'pending' ? 'The champion is thinking…' : hint.reason}
            {steps > 1 && <span class="dim"> Playing it takes only the first step.</span>}
          </p>
        </div>
      )}
      {trouble && <Alert>{trouble}</Alert>}
      {isBotStuck && <Button onClick={() => state.letBotMove()}>Ask it again</Button>}
      {slot.isUnsaved && <Alert>This browser will not store the game. Download the replay to keep it.</Alert>}
      {slot.hasMoved && (
        <Alert>Another tab went another way with this game. Both are kept, under Replays.</Alert>
      )}
    </>
  );
}

/** Stands in for a board that is out of date. */
export function Elsewhere(): VNode {
  return (
    <div class="card curtain">
      <Icon name="screen" />
      <h2>This game has gone on in another tab</h2>
      <p class="dim">Nothing is lost. You can take it up here, where that tab left it.</p>
      <Button kind="primary" onClick={() => navigate(location.hash)}>
        Go on here
      </Button>
    </div>
  );
}

interface CurtainProps {
  readonly name: string;
  readonly role: string;
  onLift(): void;
}

/** Hides one person's secrets while the screen changes hands. */
export function Curtain({ name, role, onLift }: CurtainProps): VNode {
  useKeys((key, { isHeld }) => {
    if (key === ' ' && !isHeld) onLift();
    return key === ' ';
  });
  return (
    <div class="card curtain">
      <Icon name="people" />
      <h2>Pass the screen to {name}</h2>
      <p class="dim">It is the {role}'s turn. What was on the board is hidden now.</p>
      <Button kind="primary" shortcut="Space" onClick={onLift}>
        I am the {role}
      </Button>
    </div>
  );
}
