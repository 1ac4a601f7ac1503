import type { VNode } from 'preact';
import { Alert, Button } from '../shell/controls.tsx';
import { Icon } from '../shell/icons.tsx';
import { useKeys } from '../shell/keys.ts';
import type { PlayState } from './play-state.ts';

export function Notices({ state, onTakeHint }: { readonly state: PlayState; onTakeHint(): void }): VNode {
  const { hint, trouble, isBotStuck, isUnsaved } = state;
  const { match, names, isPersonsTurn } = state.session;
  return (
    <>
      {!match.outcome && !isPersonsTurn && !isBotStuck && (
        <p class="thinking">{names[match.seat]} is thinking…</p>
      )}
      {hint && (
        <div class="hint">
          {hint !== 'pending' && (
            <Button shortcut="!" onClick={onTakeHint}>
              Play it
            </Button>
          )}
          <p role="status">
            <Icon name="hint" /> {hint === 'pending' ? 'The champion is thinking…' : hint.reason}
          </p>
        </div>
      )}
      {trouble && <Alert>{trouble}</Alert>}
      {isBotStuck && <Button onClick={() => state.letBotMove()}>Ask it again</Button>}
      {isUnsaved && <Alert>This browser will not store the game. Download the replay to keep it.</Alert>}
    </>
  );
}

interface CurtainProps {
  readonly name: string;
  readonly role: string;
  onLift(): void;
}

/** Hides one person's secrets while the screen changes hands. */
export function Curtain({ name, role, onLift }: CurtainProps): VNode {
  useKeys((key) => {
    if (key === ' ') onLift();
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
