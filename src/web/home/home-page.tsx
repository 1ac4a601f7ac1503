import type { VNode } from 'preact';
import { dailySeed } from '../../core/daily-seed.ts';
import type { GameCard } from '../../server/messages.ts';
import { Painting } from '../art/painting.tsx';
import { describeSave, savedGames } from '../play/saves.ts';
import { Button, Rules } from '../shell/controls.tsx';
import { useTitle } from '../shell/hooks.ts';
import { ownGameCards } from '../shell/own-games.ts';
import { href } from '../shell/router.ts';
import { serverOffers } from '../shell/server.ts';
import { PANORAMA } from './panorama.ts';
import { posterOf } from './posters.ts';
import './home.css';

const PAUSED_LISTED = 5;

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
  const allPaused = savedGames().filter((saved) => saved.game === id && !saved.isOver);
  const [paused] = allPaused;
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
        {paused && (
          <ul class="paused" aria-label="Paused games">
            {allPaused.slice(0, PAUSED_LISTED).map((saved) => (
              <li key={saved.link}>
                <a href={saved.link}>{describeSave(saved)}</a>
              </li>
            ))}
            {allPaused.length > PAUSED_LISTED && (
              <li>
                <a href={href(['replay'])}>and {allPaused.length - PAUSED_LISTED} more</a>
              </li>
            )}
          </ul>
        )}
        {paused && <a href={href(['play', id])}>New game</a>}
        <a href={href(['play', id], { seed: String(dailySeed(new Date())) })}>Today's game</a>
        <a href={playedBy(champion)}>Watch</a>
        <a href={href(['workbench', id])}>Write a bot</a>
        {seats > 1 && <a href={playedBy('person')}>Two players</a>}
        {seats > 1 && serverOffers('online') && <a href={href(['online', id])}>Play online</a>}
      </div>
      <Rules game={game} />
    </section>
  );
}
