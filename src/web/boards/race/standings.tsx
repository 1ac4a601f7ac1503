import type { VNode } from 'preact';
import { PLAYER_NAMES } from '../../../games/race/classes/maze.ts';
import { type Racer, SPECIAL_MOVES } from '../../../games/race/schemas.ts';
import { SpriteIcon } from '../../art/sprite.tsx';
import { Stat } from '../frame.tsx';
import { RACERS } from './scene.ts';

interface StandingsProps {
  readonly players: readonly Racer[];
  readonly names: readonly string[];
  readonly mover: number | undefined;
}

export function Standings({ players, names, mover }: StandingsProps): VNode {
  return (
    <>
      {players.map(({ specials }, seat) => (
        <Stat
          key={seat}
          label={`${PLAYER_NAMES[seat]}: ${names[seat]}${seat === mover ? ', to move' : ''}`}
          tone={RACERS[seat]!.tone}
          isActive={seat === mover}
        >
          <SpriteIcon sprite={RACERS[seat]!.sprite} />{' '}
          <span role="img" aria-label={`special moves left: ${specials}`}>
            {Array.from({ length: SPECIAL_MOVES }, (_, index) => (
              <i key={index} class={index < specials ? 'pip full' : 'pip'} />
            ))}
          </span>
        </Stat>
      ))}
    </>
  );
}

export function describeMaze(players: readonly Racer[], treasure: { row: number; col: number }): string {
  const places = [...players, treasure].map(
    ({ row, col }, index) => `${PLAYER_NAMES[index] ?? 'The treasure'} is at row ${row}, column ${col}.`,
  );
  return `The maze. ${places.join(' ')}`;
}
