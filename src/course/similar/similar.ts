import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import { storeSubmission } from '../../programs/submission-store.ts';
import type { Setup } from '../../referee/setup.ts';
import { type ClassRequest, takeClass } from '../class/class.ts';
import type { Reporter } from '../reporter.ts';
import { buildEntrants, builtInEntrant, type Entrant } from '../tournament/entrants.ts';
import { builtInFiles } from './built-in-code.ts';
import { compareCode } from './code-likeness.ts';
import { withoutEngine } from './engine-copy.ts';
import { CAUTION, type Findings } from './findings.ts';
import { notesOn } from './notes.ts';
import { comparePlay } from './play-likeness.ts';
import { type Figures, fewPairs, isHigh, link, rank } from './ranking.ts';
import { type Code, CodeReader } from './source-code.ts';
import { filesOf, type Starter, startersOf, worthPlaying } from './starters.ts';
import { type PlayRecord, playTrials } from './trial-games.ts';

const MOST_WITH_PASSAGES = 100;

/** How many games each bot usually plays, over all seats. */
const USUAL_GAMES = 30;

interface Comparison extends Pick<ClassRequest, 'kit'> {
  readonly setup: Setup;
  readonly settings: RunSettings;
  /** With none, nothing is built or run, and only code is compared. */
  readonly seeds: readonly bigint[];
  /** How many pairs to list. */
  readonly top?: number;
}

type SimilarRequest = Comparison & Omit<ClassRequest, 'takenNames'>;

export function trialSeeds(game: Game, count = Math.ceil(USUAL_GAMES / game.seats.length)): bigint[] {
  return Array.from({ length: count }, (_, index) => BigInt(index + 1));
}

export async function findSimilar(request: SimilarRequest, reporter: Reporter): Promise<Findings> {
  const { game } = request.setup;
  const takenNames = game.bots.map(({ name }) => name);
  const { entrants: students } = await takeClass(game, { ...request, takenNames }, reporter);
  if (students.length === 0) throw fileError(request.path, 'it holds no submission');
  return compareEntrants(students, request, reporter);
}

/** For those whose files are in the file store. */
export async function compareEntrants(
  students: readonly Entrant[],
  request: Comparison,
  reporter: Reporter,
): Promise<Findings> {
  const { game } = request.setup;
  const bots = [...students, ...game.bots.map(({ name }) => builtInEntrant(name))];
  const starters = await startersOf(game, request.kit, reporter);

  const reader = new CodeReader();
  const codes: Code[] = [];
  await reporter.during('submissions', students.length, async (advance) => {
    for (const { hash } of students) {
      codes.push(await withoutEngine(game, hash, reader.read(await filesOf(hash))));
      advance();
    }
  });
  const builtInCodes = builtInFiles(game).map((files) => reader.read(files));
  const starterCodes = starters.map(({ files }) => reader.read(files));
  const code = compareCode(codes, builtInCodes, starterCodes);

  const { built, records, play } =
    request.seeds.length > 0
      ? await playAll(request, bots, worthPlaying(starters, codes), reporter)
      : { built: bots, records: [], play: () => 0 };

  const figures: Figures[] = [];
  for (let a = 0; a < students.length; a++) {
    for (let b = a + 1; b < bots.length; b++)
      figures.push({ a, b, code: rounded(code.between(a, b)), play: rounded(play(a, b)) });
  }
  const listed = rank(figures, request.top);
  const shown = new Set(fewPairs(listed, MOST_WITH_PASSAGES));
  const nameOf = (bot: number): string => bots[bot]!.name;
  return {
    game: game.id,
    pairs: listed.map((pair) => {
      const passages = shown.has(pair) ? code.passages(pair.a, pair.b) : null;
      return { ...pair, a: nameOf(pair.a), b: nameOf(pair.b), passages };
    }),
    groups: link(figures.filter(isHigh))
      .groups.filter((group) => group.length > 2)
      .map((group) => group.sort((a, b) => a - b).map(nameOf)),
    entrants: built.map((entrant, bot) => ({
      name: entrant.name,
      builtIn: bot >= students.length,
      ownTokens: Math.round(code.own[bot]!),
      games: records[bot]?.games ?? 0,
      notes: bot < students.length ? notesOn(entrant, codes[bot]!, code.own[bot]!, records[bot]) : [],
    })),
    common: code.common.map(({ file, holders }) => ({ file, entrants: holders.map(nameOf) })),
    seeds: request.seeds.map(String),
    caution: CAUTION,
  };
}

const rounded = (figure: number): number => Math.round(Math.min(1, figure) * 1000) / 1000;

/** The starters play too, so that what they would have chosen can be discounted. */
async function playAll(
  { setup, settings, seeds }: Comparison,
  bots: readonly Entrant[],
  starters: readonly Starter[],
  reporter: Reporter,
): Promise<{ built: Entrant[]; records: PlayRecord[]; play(a: number, b: number): number }> {
  const built = await buildEntrants(setup.game, bots, settings, reporter);
  const stored: Entrant[] = [];
  for (const { name, files } of starters)
    stored.push({ name, hash: await storeSubmission(async () => files), entry: '' });
  const given = await buildEntrants(setup.game, stored, settings, reporter);
  for (const { name, failure } of given)
    if (failure) reporter.say(`The play of ${name} is not discounted: ${failure.reason}`);
  const players = [...built, ...given].map(({ bot }) => bot);
  const records = await playTrials(setup, settings, seeds, players, reporter);
  const trails = records.map((record) => record.trails);
  return { built, records, play: comparePlay(trails.slice(0, bots.length), trails.slice(bots.length)) };
}
