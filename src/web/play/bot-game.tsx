import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listOf } from '../../core/errors.ts';
import { ReplayViewer } from '../replay/viewer.tsx';
import { Button, Waiting } from '../shell/controls.tsx';
import { useLoaded } from '../shell/hooks.ts';
import { navigate } from '../shell/router.ts';
import { BotWorkerClient } from './bot-worker-client.ts';
import { type GameChoice, namesOf, printLink, setupOf } from './game-choice.ts';
import { NewGameDialog } from './new-game.tsx';

/** A game with a bot in every seat is played out first, and then shown as a replay. */
export function BotGame({ choice }: { readonly choice: GameChoice }): VNode {
  const bots = namesOf(choice);
  const botWorker = useMemo(() => new BotWorkerClient(setupOf(choice), choice.seed, bots), []);
  useEffect(() => () => botWorker.stop(), []);
  const replay = useLoaded(() => botWorker.ask('playOut').finally(() => botWorker.stop()), botWorker);
  const [isChoosing, setChoosing] = useState(false);
  if (!replay) return <Waiting>Waiting for {listOf(bots, 'and')} to play…</Waiting>;
  return (
    <>
      <ReplayViewer replay={replay} autoplay seat={bots.length === 1 ? 0 : undefined}>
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
