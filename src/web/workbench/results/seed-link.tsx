import type { VNode } from 'preact';
import { TextButton } from '../../shell/controls.tsx';
import type { Desk } from '../desk.ts';
import type { GameInRun, Version } from '../runs/run.ts';
import type { RunProps } from './results.tsx';

export function watch(desk: Desk, version: Version, game: GameInRun): void {
  desk.open({ name: 'replay', version, index: version.run!.games.indexOf(game) });
}

interface SeedLinkProps extends RunProps {
  readonly game: GameInRun;
  /** In place of the seed. */
  readonly text?: string;
}

/** Opens the game beside the editor. */
export function SeedLink({ desk, version, game, text }: SeedLinkProps): VNode {
  const label = text
    ? `${text}: watch version ${version.number} on seed ${game.seed}`
    : `Watch seed ${game.seed}`;
  return (
    <span class="seed-link">
      <TextButton label={label} onClick={() => watch(desk, version, game)}>
        {text ?? game.seed}
      </TextButton>
    </span>
  );
}
