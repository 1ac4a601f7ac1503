import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Loaded only when it is called, as some commands bring heavy libraries. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  { name: 'play', summary: 'play in the terminal', load: () => import('./play.ts') },
  { name: 'run', summary: 'score bots on many seeds', load: () => import('./run.ts') },
  {
    name: 'compare',
    summary: 'find out whether bot B is better than bot A',
    load: () => import('./compare.ts'),
  },
  {
    name: 'replay',
    summary: 'step through a recorded game, or verify it',
    load: () => import('./replay.ts'),
  },
  { name: 'map', summary: "print a seed's world as a map file", load: () => import('./map.ts') },
  {
    name: 'list',
    summary: "show the games, or one game's rules, options and bots",
    load: () => import('./list.ts'),
  },
  { name: 'new', summary: 'write a working starter bot', load: () => import('./new.ts') },
  { name: 'new-game', summary: 'write a small game, to make your own', load: () => import('./new-game.ts') },
  { name: 'check', summary: 'look for mistakes in a game', load: () => import('./check.ts') },
  { name: 'tournament', summary: 'rank a folder of submissions', load: () => import('./tournament.ts') },
  { name: 'worker', summary: "play a tournament's games on this machine", load: () => import('./worker.ts') },
  { name: 'grade', summary: 'mark a submission or a class by a rubric', load: () => import('./grade.ts') },
  {
    name: 'serve',
    summary: 'serve the browser app: play, watch, and write a bot',
    load: () => import('./serve.ts'),
  },
  {
    name: 'dig-server',
    summary: "referee Dig for clients of the course's own WebSocket protocol",
    load: () => import('./dig-server.ts'),
  },
];
