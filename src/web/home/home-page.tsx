import type { VNode } from 'preact';
import { useTitle } from '../shell/hooks.ts';

export default function HomePage(): VNode {
  useTitle('');
  return (
    <div class="page stack">
      <h1>Five cave games, one arena</h1>
      {GAME_CATALOG.map(({ id, title, summary }) => (
        <section key={id} class="card">
          <h2>{title}</h2>
          <p>{summary}</p>
        </section>
      ))}
    </div>
  );
}
