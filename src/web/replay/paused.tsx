import type { VNode } from 'preact';
import { isBuiltIn, strongestBot } from '../../referee/seat.ts';
import { ALL_SECRET } from '../../referee/secrecy.ts';
import type { Timeline } from '../../referee/timeline.ts';
import { readSave, savedGames } from '../play/saves.ts';
import { takeOver } from '../play/start-game.ts';
import { Button } from '../shell/controls.tsx';
import { navigate } from '../shell/router.ts';

/** Takes a paused game up with the players that it had: as this browser's own save if it is one, or else as a new one. */
export function goOnWith({ game, replay, recording }: Timeline): void {
  const own = savedGames().find(({ link }) => replay.checksum && readSave(link)?.includes(replay.checksum));
  const bots = replay.seats.map((_, seat) => {
    const bot = replay.bots?.[seat]?.toLowerCase() ?? null;
    return bot === null || isBuiltIn(game, bot) ? bot : strongestBot(game).name;
  });
  if (own) navigate(own.link);
  else takeOver(recording, bots, replay);
}

export function NothingToShow({ timeline }: { readonly timeline: Timeline }): VNode {
  return (
    <div class="page narrow stack">
      <h1>{timeline.game.title}</h1>
      <p>{ALL_SECRET}</p>
      <Button kind="primary" icon="play" onClick={() => goOnWith(timeline)}>
        Continue
      </Button>
    </div>
  );
}
