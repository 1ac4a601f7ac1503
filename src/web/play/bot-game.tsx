import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listOf } from '../../core/errors.ts';
import { ReplayViewer } from '../replay/viewer.tsx';
import { Button, Waiting } from '../shell/controls.tsx';
import { navigate } from '../shell/router.ts';
import { type GameChoice, namesOf, printLink, setupOf } from './game-choice.ts';
import { NewGameDialog } from './new-game.tsx';
import { usePlayedOut } from './played-out.ts';

/** A game with a bot in every seat is played out first, and then shown as a replay. */
export function BotGame({ choice }: { readonly choice: GameChoice }): VNode {
  const bots = namesOf(choice);
  const setup = useMemo(() => setupOf(choice), []);
  const played = usePlayedOut(setup, choice.seed, bots);
  const [isChoosing, setChoosing] = useState(false);
  if (played instanceof Error) throw played;
  if (!played) return <Waiting>Waiting for {listOf(bots, 'and')} to play…</Waiting>;
  return (
    <>
      <ReplayViewer replay={played.replay} autoplay seat={bots.length === 1 ? 0 : undefined}>
        <Button kind="quiet" icon="options" label="New game" onClick={() => setChoosing(true)} />
      </ReplayViewer>
      {isChoosing && (
        <NewGameDialog
          choice={choice}
          onStart={(next) => navigate(printLink(next))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
