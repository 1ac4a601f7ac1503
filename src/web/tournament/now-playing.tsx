import type { VNode } from 'preact';
import type { GameInPlay } from '../../server/messages.ts';

export function NowPlaying({ games }: { readonly games: readonly GameInPlay[] }): VNode {
  return (
    <section class="card stack" aria-label="In progress">
      <h2>In progress</h2>
      {games.length === 0 && <p class="dim">No game is being played at the moment.</p>}
      <ul class="now-playing">
        {games.map(({ round, names }) => (
          <li key={[round, ...names].join('\n')}>
            {names.join(' against ')} <small class="dim">seed no. {round}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
