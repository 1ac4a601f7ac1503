import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { findGame } from '../../games/index.ts';
import { Alert, Button } from '../shell/controls.tsx';
import { download } from '../shell/download.ts';
import { useTitle } from '../shell/hooks.ts';
import { navigate, type PageProps, rewriteAddress } from '../shell/router.ts';
import { BotGame } from './bot-game.tsx';
import { type GameLink, parseGameLink, printGameLink } from './game-link.ts';
import { GameScreen } from './game-screen.tsx';
import { dropSave, readSave } from './saves.ts';
import { Session } from './session.ts';

export default function PlayPage({ args, query }: PageProps): VNode {
  const plan = useMemo(() => parseGameLink(findGame(args[0] ?? ''), query), []);
  useTitle(plan.game.title);
  useLayoutEffect(() => rewriteAddress(printGameLink(plan)), []);
  return plan.bots.includes(null) ? <OwnGame plan={plan} /> : <BotGame plan={plan} />;
}

function OwnGame({ plan }: { readonly plan: GameLink }): VNode {
  const link = printGameLink(plan);
  const session = useMemo(() => {
    try {
      return new Session(plan);
    } catch (error) {
      if (error instanceof InputError && readSave(link) !== null) return error;
      throw error;
    }
  }, []);
  if (session instanceof Session) return <GameScreen session={session} />;

  const startAfresh = (): void => {
    dropSave(link);
    navigate(link);
  };
  return (
    <div class="page narrow stack">
      <h1>This game cannot be continued</h1>
      <Alert>{session.message}</Alert>
      <div class="row">
        <Button icon="download" onClick={() => download(`${plan.game.id}-save.json`, readSave(link) ?? '')}>
          Download the save
        </Button>
        <Button icon="again" onClick={startAfresh}>
          Drop it and start again
        </Button>
      </div>
    </div>
  );
}
