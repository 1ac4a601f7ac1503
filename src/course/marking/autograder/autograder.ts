import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parCachePath } from '../../../arena/par.ts';
import { countingExecutor } from '../../../arena/thread-executor.ts';
import { Catalog } from '../../../core/catalog.ts';
import type { Game } from '../../../core/game.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import type { LoadedFile } from '../../../programs/bundle.ts';
import { memoryForBotsMb } from '../../../programs/confinement.ts';
import { onFile } from '../../../system/file-errors.ts';
import { checkOutput, writeFile, writeFileAtomically } from '../../../system/files.ts';
import { loadGame } from '../../../system/known-games.ts';
import { drawSecret } from '../../../system/secrets.ts';
import type { Reporter } from '../../reporter.ts';
import { zipOf } from '../../submissions/write-zip.ts';
import { withPars } from '../pars.ts';
import { withhold } from '../privacy.ts';
import type { Rubric } from '../rubric.ts';
import { rubricWarnings } from '../rubric-warnings.ts';
import { type MarkingTest, prepareTests, rulesOfRubric } from '../tests.ts';
import { GAME_FILE, inFolder, packKit, rubricFiles, textFile } from './contents.ts';
import { ownPackage } from './own-package.ts';
import { runScript, setupScript } from './scripts.ts';

/** What Gradescope gives an autograder, unless the assignment's settings say otherwise. */
export const GRADESCOPE = { minutes: 10, mostMinutes: 40, memoryMb: 768, cores: 0.5 } as const;
/** Of its time, for its own start and upload. */
const SPARE_SECONDS = 30;

interface AutograderRequest {
  /** Under the rubric's rules version. */
  readonly game: Game;
  readonly rubric: Rubric;
  readonly kit?: string;
  /** Further packages for apt to install. */
  readonly apt?: readonly string[];
  /** The assignment's timeout. */
  readonly minutes: number;
  readonly out: string;
}

/** Writes the zip that Gradescope takes. All that a mark depends on is fixed in it. */
export async function writeAutograder(request: AutograderRequest, reporter: Reporter): Promise<void> {
  const { game, kit, minutes, out } = request;
  const { secret = drawSecret(), memoryLimit = memoryForBotsMb(GRADESCOPE.memoryMb) } = request.rubric;
  const rubric = { ...request.rubric, secret, memoryLimit, rulesVersion: game.rulesVersion };
  const tests = prepareTests(game, rubric, secret);
  const maps = tests.flatMap(({ mapPaths }) => mapPaths);
  checkOutput('--out', out, [
    rubric.path,
    game.source?.file,
    ...maps,
    ...tests.map(({ opponent }) => opponent),
  ]);
  for (const line of rubricWarnings(rubric, tests)) reporter.say(line);
  // Bots can read a kit and an opponent, so these stay out of both.
  const withheld = withhold([rubric.path, out, ...maps], {}, reporter);
  const grader = {
    game: game.source ? { file: GAME_FILE } : { id: game.id },
    packages: request.apt ?? [],
    hasKit: kit !== undefined,
    deadlineSeconds: minutes * 60 - SPARE_SECONDS,
    trialBot: game.bots[0]!.name,
  };
  const files = [
    textFile('setup.sh', setupScript(grader), 'program'),
    textFile('run_autograder', runScript(grader), 'program'),
    ...rubricFiles(game, rubric, withheld),
    ...(await packKit(kit, withheld)),
    ...inFolder('cache/par', await parFiles(game, rubric, tests, reporter)),
    ...inFolder('karst', ownPackage()),
  ];
  // For its owner alone, as it holds the secret.
  writeFileAtomically(out, await zipOf(files), 0o600);

  if (request.rubric.secret === undefined)
    reporter.say(
      `The rubric has no secret, so one was drawn. To get the same marks here, add the line: secret: "${secret}"`,
    );
  reporter.say(describeMemory(memoryLimit, request.rubric.memoryLimit !== undefined));
  const slowest = Math.ceil(thinkingMs(tests) / GRADESCOPE.cores / 60_000);
  if (slowest * 60 > grader.deadlineSeconds) {
    const needs = Number.isFinite(slowest)
      ? `needs ${plural(slowest, 'minute')} on half a core`
      : 'has no time limit';
    reporter.say(
      `A bot that uses all its thinking time ${needs}, and the grader has ${minutes}. Such a bot's mark will say that it is ` +
        'not complete. To prevent that, lower "timeLimit" or "count", or raise the timeout on Gradescope and give it as --minutes.',
    );
  }
}

/** So that every student gets the par that this machine found, and no container spends its time on it. */
async function parFiles(
  game: Game,
  rubric: Rubric,
  tests: readonly MarkingTest[],
  reporter: Reporter,
): Promise<LoadedFile[]> {
  const measured = tests.filter(({ measure }) => measure.needsPar);
  if (measured.length === 0) return [];
  const packed = rulesOfRubric(rubric, await asPacked(game));
  const executor = countingExecutor(new Catalog([packed]), undefined);
  const paths = new Set<string>();
  try {
    for (const test of measured) {
      const setup = { ...test.setup, game: packed };
      await withPars({ ...test, setup }, executor, reporter);
      for (const seed of test.seeds) paths.add(parCachePath(setup, seed));
    }
  } finally {
    await executor.close();
  }
  return [...paths].map((path) => ({
    name: basename(path),
    kind: 'file',
    content: onFile(path, () => readFileSync(path)),
  }));
}

/** The cache knows a game of one's own by its files, which in the zip are one script. */
async function asPacked(game: Game): Promise<Game> {
  if (!game.source) return game;
  const folder = mkdtempSync(join(tmpdir(), 'karst-game-'));
  try {
    writeFile(join(folder, GAME_FILE), game.source.code);
    return await loadGame(join(folder, GAME_FILE));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function describeMemory(limitMb: number, isTheRubrics: boolean): string {
  const limit = `A bot may use ${formatNumber(limitMb)} MB of memory`;
  const usual = `Gradescope's usual ${GRADESCOPE.memoryMb} MB`;
  const excess = limitMb - memoryForBotsMb(GRADESCOPE.memoryMb);
  if (excess > 0)
    return `${limit}, which does not fit in ${usual}: give the autograder ${formatNumber(GRADESCOPE.memoryMb + excess)} MB or more.`;
  return `${limit}, which fits in ${usual}.${isTheRubrics ? '' : ` To have the same limit here, add the line: memoryLimit: ${limitMb}`}`;
}

/** All that a submission may use. */
function thinkingMs(tests: readonly MarkingTest[]): number {
  const clocks = tests.flatMap(({ setup, seats, seeds, settings: { timeLimitMs } }) =>
    seats.flatMap((seat) => {
      const { clock } = setup.game.seats[seat]!;
      const phases = typeof clock === 'number' ? [clock] : Object.values(clock);
      return phases.map((ms) => seeds.length * ((timeLimitMs ?? ms) || Infinity));
    }),
  );
  return clocks.reduce((sum, ms) => sum + ms, 0);
}
