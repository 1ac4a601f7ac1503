import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listOf } from '../../core/errors.ts';
import { packSetup } from '../../referee/setup.ts';
import { ReplayViewer } from '../replay/viewer.tsx';
import { Button, Waiting } from '../shell/controls.tsx';
import { useLoaded } from '../shell/hooks.ts';
import { navigate } from '../shell/router.ts';
import { BotWorkerClient } from './bot-worker-client.ts';
import { type GameLink, namesOf, printGameLink, setupOf } from './game-link.ts';
import { NewGameDialog } from './new-game.tsx';

/** A game with a bot in every seat is played out first, and then shown as a replay. */
export function BotGame({ plan }: { readonly plan: GameLink }): VNode {
  const bots = namesOf(plan);
  const botWorker = useMemo(
    () => new BotWorkerClient({ setup: packSetup(setupOf(plan)), seed: plan.seed, bots }),
    [],
  );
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
          plan={plan}
          onStart={(next) => navigate(printGameLink(next))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
