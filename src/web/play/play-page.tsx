import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert, Button } from '../shell/controls.tsx';
import { download } from '../shell/download.ts';
import { useTitle } from '../shell/hooks.ts';
import { href, navigate, type PageProps, rewriteAddress } from '../shell/router.ts';
import { BotGame } from './bot-game.tsx';
import { type GameChoice, parseLink, printLink } from './game-choice.ts';
import { GameScreen } from './game-screen.tsx';
import { PlayState } from './play-state.ts';
import { dropSave, readSave } from './saves.ts';

export default function PlayPage({ args, query }: PageProps): VNode {
  const choice = useMemo(() => parseLink(CATALOG.find(args[0] ?? ''), query, args[1]), []);
  useTitle(choice.game.title);
  useLayoutEffect(() => rewriteAddress(printLink(choice)), []);
  return choice.bots.includes(null) ? <GameWithPeople choice={choice} /> : <BotGame choice={choice} />;
}

function GameWithPeople({ choice }: { readonly choice: GameChoice }): VNode {
  const link = printLink(choice);
  const state = useMemo(() => {
    try {
      return new PlayState(choice);
    } catch (error) {
      if (error instanceof InputError && readSave(link) !== null) return error;
      throw error;
    }
  }, []);
  if (state instanceof PlayState) return <GameScreen state={state} />;

  const startAfresh = (): void => {
    dropSave(link);
    navigate(choice.fromTurn ? href(['play', choice.game.id]) : link);
  };
  return (
    <div class="page narrow stack">
      <h1>This game cannot be continued</h1>
      <Alert>{state.message}</Alert>
      <div class="row">
        <Button icon="download" onClick={() => download(`${choice.game.id}-save.json`, readSave(link) ?? '')}>
          Download the save
        </Button>
        <Button icon="again" onClick={startAfresh}>
          Drop it and start again
        </Button>
      </div>
    </div>
  );
}
