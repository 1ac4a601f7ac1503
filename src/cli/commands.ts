import type { Command } from 'commander';

/** A command is loaded only when it is called, as some bring heavy libraries. */
type Entry = readonly [
  name: string,
  summary: string,
  load: () => Promise<{ define(command: Command): void }>,
];

/** The commands, under the headings that the help shows. */
export const COMMANDS: Readonly<Record<string, readonly Entry[]>> = {
  'For players:': [
    ['play', 'play in the terminal', () => import('./play.ts')],
    ['serve', 'serve the browser app: play, watch, and write a bot', () => import('./serve.ts')],
    ['list', "show the games, or one game's rules, options and bots", () => import('./list.ts')],
    ['replay', 'step through a recorded game, or verify it', () => import('./replay.ts')],
    ['review', 'find out whether a game was lost by a mistake or by bad luck', () => import('./review.ts')],
  ],
  'For students, who write bots:': [
    ['new', 'write a working starter bot', () => import('./new.ts')],
    ['run', 'score bots on many seeds', () => import('./run.ts')],
    ['compare', 'find out whether bot B is better than bot A', () => import('./compare.ts')],
    ['map', "print a seed's world as a map file", () => import('./map.ts')],
    ['submit', 'hand a bot in to a course', () => import('./submit.ts')],
    ['doctor', 'show which toolchains and tools this machine has', () => import('./doctor.ts')],
  ],
  'For teachers:': [
    ['grade', 'mark a submission or a class by a rubric', () => import('./grade.ts')],
    ['tournament', 'rank a folder of submissions', () => import('./tournament.ts')],
    ['similar', 'show which submissions look copied', () => import('./similar.ts')],
    ['course', 'run a ladder for a term: hand-ins, rounds and marks', () => import('./course.ts')],
    ['autograder', 'write the zip that Gradescope marks with', () => import('./autograder.ts')],
    ['worker', "play a tournament's games on this machine", () => import('./worker.ts')],
    ['new-game', 'write a small game, to make your own', () => import('./new-game.ts')],
    ['check', 'look for mistakes in a game', () => import('./check.ts')],
    [
      'dig-server',
      "referee Dig for clients of the course's own WebSocket protocol",
      () => import('./dig-server.ts'),
    ],
  ],
  'For researchers:': [
    ['sweep', "find the best values for a bot's parameters", () => import('./sweep.ts')],
    ['env', 'let a program search or learn a game, by lines of JSON', () => import('./env.ts')],
  ],
};
