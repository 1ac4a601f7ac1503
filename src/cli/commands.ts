import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Loaded only when it is called, as some commands bring heavy libraries. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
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
