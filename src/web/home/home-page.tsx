import type { VNode } from 'preact';
import type { GameCard } from '../../server/messages.ts';
import { Painting } from '../art/painting.tsx';
import { savedGames } from '../play/saves.ts';
import { Button, Rules } from '../shell/controls.tsx';
import { useTitle } from '../shell/hooks.ts';
import { ownGameCards } from '../shell/own-games.ts';
import { href } from '../shell/router.ts';
import { serverOffers } from '../shell/server.ts';
import { PANORAMA } from './panorama.ts';
import { posterOf } from './posters.ts';
import './home.css';

export default function HomePage(): VNode {
  useTitle('');
  return (
    <div class="home">
      <header class="hero">
        <Painting class="panorama" scene={PANORAMA} isAlive />
        <div class="welcome">
          <h1>
            Five cave games, <br />
            one arena
          </h1>
          <p>Play them yourself, watch a champion at work, or write a bot and see how close it comes.</p>
        </div>
      </header>
      <div class="games">
        {[...ownGameCards(), ...BUILT_IN_CARDS].map((game) => (
          <Card key={game.id} game={game} />
        ))}
      </div>
      <footer class="dim">
        Everything here runs in your browser. <a href="./licenses.txt">Licences</a>
      </footer>
    </div>
  );
}

function Card({ game }: { readonly game: GameCard }): VNode {
  const { id, title, summary, seats, champion } = game;
  const latest = savedGames().find((saved) => saved.game === id);
  const paused = latest?.isOver ? undefined : latest;
  const playedBy = (player: string): string =>
    href(['play', id], { players: Array(seats).fill(player).join() });
  return (
    <section class="game-card" aria-label={title}>
      <a class="poster" href={paused?.link ?? href(['play', id])}>
        <Painting class="poster-art" scene={posterOf(id)} />
        <h2>{title}</h2>
      </a>
      <p class="summary">{summary}</p>
      <div class="ways-in">
        <Button kind="primary" icon="play" href={paused?.link ?? href(['play', id])}>
          {paused ? 'Continue' : 'Play'}
        </Button>
        {paused && <a href={href(['play', id])}>New game</a>}
        <a href={playedBy(champion)}>Watch</a>
        <a href={href(['workbench', id])}>Write a bot</a>
        {seats > 1 && <a href={playedBy('person')}>Two players</a>}
        {seats > 1 && serverOffers('online') && <a href={href(['online', id])}>Play online</a>}
      </div>
      <Rules game={game} />
    </section>
  );
}
