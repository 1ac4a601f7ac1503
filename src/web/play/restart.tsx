import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Alert } from '../shell/controls.tsx';
import { startAnother } from './after-the-game.tsx';
import { storyOf } from './ending.tsx';
import { printLink } from './game-choice.ts';
import type { PlayState } from './play-state.ts';

/** Long enough to see what happened, and for a finger to stop. */
const PAUSE_MS = 1800;

/** What the game at `link` is to say of the one before it. */
let news: { readonly link: string; readonly text: string; readonly earlier: string } | undefined;

/** Goes on to a new game where the rules want that, and gives the notice that tells so there. */
export function useRestart(state: PlayState): VNode | false {
  const { session, choice } = state;
  const { game, match, people, restarts } = session;
  // One that was over when it was opened is there to be looked at.
  const [wasOver] = useState(match.outcome !== null);
  useEffect(() => {
    if (wasOver || !restarts) return;
    const witness = { seat: people[0]!, sights: state.sights[people[0]!]! };
    const text = storyOf(game, match.state.options, witness, match.outcome!).join(' ');
    const timer = setTimeout(() => {
      const earlier = location.hash;
      news = { text, earlier, link: startAnother(state) };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [restarts]);
  return (
    news?.link === printLink(choice) &&
    session.turns === 0 && (
      <Alert>
        {news.text} A new game begins. <a href={news.earlier}>Look at the last one</a>
      </Alert>
    )
  );
}
