// What `karst similar` costs beyond its games, for classes of 30 and 300 and for files made to be slow.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Random } from '../src/core/random.ts';
import { trailsOf } from '../src/course/similar/choices.ts';
import { comparePlay } from '../src/course/similar/play-likeness.ts';
import { cavern } from '../src/games/cavern/game.ts';
import { Match } from '../src/referee/match.ts';
import { BuiltInSeat, findBuiltIn } from '../src/referee/seat.ts';
import { createSetup } from '../src/referee/setup.ts';
import { inventedCode } from '../test/support/invented-code.ts';
import { karst } from './speed/measure.ts';

const SEEDS = 30;
const MIB = 1024 * 1024;
const home = mkdtempSync(join(tmpdir(), 'karst-bench-'));

/** As large as a clone of Cornell's repository: an engine of 25 files, and 400 lines of one's own. */
function submission(student: number): Record<string, string> {
  const language = (['java', 'py', 'ts'] as const)[student % 3]!;
  const file = (seed: number, functions: number) => inventedCode(seed, functions, language).join('\n');
  // One in ten has a neighbour's work.
  const author = student % 10 === 9 ? student - 3 : student;
  return Object.fromEntries([
    ...Array.from({ length: 25 }, (_, part) => [`engine/part${part}.${language}`, file(-1 - part, 10)]),
    ...[0, 1, 2, 3].map((part) => [`own${part}.${language}`, file(author * 4 + part, 10)]),
  ]);
}

const HOSTILE: Record<string, string>[] = [
  { 'bot.py': 'x = x + 1\n'.repeat(5 * MIB) },
  { 'bot.py': 'x = x + 1\n'.repeat(5 * MIB + 1) },
  { 'bot.ts': '('.repeat(MIB) },
  { 'bot.ts': `x = ${'['.repeat(30_000)}${']'.repeat(30_000)}` },
  { 'bot.ts': `x = ${'function () { return '.repeat(3000)}1${'}'.repeat(3000)}` },
  { 'bot.js': 'import a\n'.repeat(MIB) },
  { 'Bot.java': '/* '.repeat(MIB) },
  { 'bot.py': `"${'\\"'.repeat(4 * MIB)}` },
  { 'bot.cpp': `${' '.repeat(4 * MIB)}${'\n'.repeat(4 * MIB)}` },
  Object.fromEntries(Array.from({ length: 5000 }, (_, part) => [`part${part}.js`, `f(${part})`])),
];

/** The whole command but for builds and games, with nothing in the cache. */
function byCode(name: string, submissions: Record<string, string>[]) {
  for (const [student, files] of submissions.entries()) {
    for (const [file, text] of Object.entries(files)) {
      const path = join(home, name, `student-${student}`, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  process.env.KARST_CACHE_DIR = join(home, `${name}-cache`);
  return karst(`similar cavern ${join(home, name)} --code-only --report ${join(home, `${name}.html`)}`);
}

const setup = createSetup(cavern);

function actionsOf(bot: string, seed: bigint, salt: number): object[] {
  const match = new Match(setup, seed);
  const seat = new BuiltInSeat(findBuiltIn(cavern, bot));
  seat.start(match.startMessage(0, String(salt)));
  while (!match.outcome) match.submit(seat.ask(match.turnMessage()));
  return match.actions;
}

/** Reading the recorded games and comparing each pair. Most bots play alike for long, which is the slow case. */
function byPlay(size: number): number {
  const dice = new Random(1n);
  const games = Array.from({ length: SEEDS }, (_, seed) =>
    ['greedy', 'greedy', 'shortest', 'random'].map((bot) => actionsOf(bot, BigInt(seed), seed)),
  );
  const startedAt = performance.now();
  const bots = Array.from({ length: size }, () => {
    const trails = games.flatMap((played, seed) =>
      trailsOf(setup, BigInt(seed), 0, dice.pick(played)).map(
        (trail) => [`${seed} ${trail.kind}`, trail] as const,
      ),
    );
    return new Map(trails);
  });
  const play = comparePlay(bots, []);
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) play(a, b);
  return performance.now() - startedAt;
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const classOf = (size: number) => Array.from({ length: size }, (_, student) => submission(student));

try {
  console.log(
    '| Class | Code | Play | Together, against 30 entrants | Peak memory for code |\n|---|---|---|---|---|',
  );
  const small = { ...byCode('small', classOf(30)), play: byPlay(30) };
  const rows = [
    ['30 entrants', small],
    ['300 entrants', { ...byCode('large', classOf(300)), play: byPlay(300) }],
    [
      `30, and ${HOSTILE.length} hostile`,
      { ...byCode('hostile', [...classOf(30), ...HOSTILE]), play: small.play },
    ],
  ] as const;
  for (const [name, { ms, play, megabytes }] of rows) {
    const ratio = ((ms + play) / (small.ms + small.play)).toFixed(1);
    console.log(
      `| ${name} | ${seconds(ms)} | ${seconds(play)} | ${ratio} times | ${megabytes.toFixed(0)} MB |`,
    );
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
