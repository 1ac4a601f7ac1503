import { BotError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { readingBot } from '../../programs/blame.ts';
import {
  checkSubmissionSize,
  renamingWarnings,
  SUBMISSION_LIMITS,
  sizeGuard,
  UNPACKING_LIMITS,
} from '../../programs/bot-files.ts';
import { sourceKinds } from '../../programs/build/languages.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { hashFiles, type LoadedFile } from '../../programs/bundle.ts';
import { isLibrary } from '../../programs/recognise/file-roles.ts';
import type { StoredBot } from '../../programs/stored-bot.ts';
import { storeSubmission } from '../../programs/submission-store.ts';
import { someNames } from '../reporter.ts';
import { isArchive, isClosedArchive, openArchive } from './archives.ts';
import { botsAmong, gistOfFile, isSource, type SourceTest, sourceTestFor } from './code.ts';
import { withEarlier } from './earlier.ts';
import { gather } from './gather.ts';
import { isOfKit } from './kit-places.ts';
import type { Unused } from './sift.ts';
import { withMachinePython, withStarter } from './starter.ts';
import { type Laid, layOverKit } from './teachers-kit.ts';
import { type FileNode, fileNameOf, isFile, readAll, type TreeNode } from './tree.ts';
import { type Chosen, holdsWork, pastStarter, type Stubs, stubsOf, UNCHANGED } from './untouched.ts';
import { walk } from './walk.ts';

interface Intake {
  readonly game: Game;
  /** The files of the teacher's starter. */
  readonly kit?: readonly FileNode[];
  /** A lower limit than the usual one on the bot's files, unpacked. */
  readonly maxBytes?: number;
  /** What this entrant's files hashed to in a tournament that is being resumed. */
  readonly earlierHash?: string;
  /** Those before the one that counts, the last first. */
  readonly attempts?: readonly (readonly TreeNode[])[];
}

export interface Snapshot extends Pick<StoredBot, 'hash' | 'entry'> {
  readonly unused: readonly Unused[];
  readonly warnings: readonly string[];
  /** Whether what plays is a starter with no change. */
  readonly isUntouched: boolean;
}

/** Makes one bot of what was handed in, and copies it into the file store. Throws a BotError where it is at fault. */
export async function takeSnapshot(handedIn: TreeNode, intake: Intake): Promise<Snapshot> {
  let found: Omit<Snapshot, 'hash'> | undefined;
  // Read here, so that no fault in Karst's own files is taken for the student's.
  const stubs = stubsOf(intake.game);
  const hash = await storeSubmission(() =>
    readingBot(async () => {
      const { files, ...rest } = await readBot(handedIn, intake, stubs);
      found = rest;
      return files;
    }),
  );
  return { ...found!, hash };
}

async function readBot(
  handedIn: TreeNode,
  { game, kit, maxBytes = SUBMISSION_LIMITS.bytes, earlierHash, attempts = [] }: Intake,
  stubs: Stubs,
): Promise<Omit<Snapshot, 'hash'> & { files: LoadedFile[] }> {
  // A file that cannot be read should say so before its name is judged.
  if (isFile(handedIn) && handedIn.bytes === 0) await handedIn.read();
  const nodes = isFile(handedIn) ? [handedIn] : handedIn.list();
  const isGiven = async (file: FileNode): Promise<boolean> =>
    stubs.has(await gistOfFile(file)) || (await isOfKit(file, kit ?? []));
  const how = { count: sizeGuard(UNPACKING_LIMITS), isGiven };
  const gathered = await gather(nodes, how);
  // Here too, as choosing among several bots takes time by the square of the files.
  checkSubmissionSize(gathered.files, '', maxBytes);
  const latest = await withoutTxt(await withMachinePython(gathered), stubs, kit ?? []);
  const counts = await countsBeside(latest, kit ?? []);
  if (!(await holdsWork(stubs, latest, counts)) && !(kit && latest.some((file) => replacesCode(file, kit))))
    throw lackOfProgram([...latest, ...gathered.unused].map(({ name }) => name));
  const { files: own, lent } = await withEarlier(latest, attempts, how);
  const laid = kit && (await layOverKit(own, kit));
  const picked = laid && !laid.standsAlone ? inKit(laid) : await pastStarter(stubs, laid?.files ?? own);
  const chosen = await withStarter(game, picked.files);
  const unused = [...gathered.unused, ...picked.unused];
  const warnings = renamingWarnings(
    chosen.flatMap(({ origin, name }) => (origin ? { ...origin, name } : [])),
  );
  warnings.push(...(laid?.warnings ?? []));
  if (lent.length > 0) warnings.push(`it gets ${someNames(lent)} from an earlier attempt`);
  if (laid && !laid.isUntouched && laid.idle.length > 0)
    warnings.push(`the kit plays without ${someNames(laid.idle)}, which nothing in it imports`);
  if (picked.besideStarter?.length)
    warnings.push(`${UNCHANGED} plays, and makes no use of ${someNames(picked.besideStarter)}`);
  const isUntouched = picked.besideStarter !== undefined;
  const files = await load(chosen);
  const entry = isFile(handedIn) && isSource(handedIn) && files.length === 1 ? files[0]!.name : '';

  // The first release passed over nothing. An entrant of its tournaments has not changed, and keeps its games.
  if (earlierHash !== undefined && unused.length > 0 && hashFiles(files) !== earlierHash) {
    const whole = await loadWhole(handedIn).catch(() => []);
    if (hashFiles(whole) === earlierHash) return { files: whole, entry, unused: [], warnings, isUntouched };
  }
  return { files, entry, unused, warnings, isUntouched };
}

const inKit = ({ files, isUntouched, idle }: Laid): Chosen => ({
  files,
  unused: [],
  besideStarter: isUntouched ? idle : undefined,
});

/** A gen.pl alone is no work on a kit in Python, though a bot of the student's own in Perl is. */
async function countsBeside(files: readonly FileNode[], kit: readonly FileNode[]): Promise<SourceTest> {
  return sourceTestFor((await botsAmong(files)).length > 0 ? files : [...files, ...kit]);
}

/** Notepad, and systems that take no code, make bot.py.txt of bot.py. */
async function withoutTxt(
  files: readonly FileNode[],
  stubs: Stubs,
  kit: readonly FileNode[],
): Promise<readonly FileNode[]> {
  const bares = files.map((file) => ({ ...file, name: file.name.replace(/\.txt$/i, '') }));
  const counts = await countsBeside(bares, kit);
  const hasProgram = await holdsWork(stubs, files, counts);
  return files.map((file, index) => {
    const bare = bares[index]!;
    const isInKit = kit.some(({ name }) => fileNameOf(name) === fileNameOf(bare.name));
    const isWanted = counts(bare) && (!hasProgram || isInKit);
    return isWanted && !files.some(({ name }) => name === bare.name) ? bare : file;
  });
}

/** As a header does, where that is all that the students are to write. */
function replacesCode({ name }: FileNode, kit: readonly FileNode[]): boolean {
  return /\.(h|hh|hpp|pm)$/i.test(name) && kit.some((file) => file.name.endsWith(name));
}

function lackOfProgram(names: readonly string[]): BotError {
  if (names.length === 0) return new BotError('it holds no files');
  const closed = names.filter(isClosedArchive);
  if (closed.length > 0)
    return new BotError(`cannot open ${someNames(closed)}; Karst opens .zip, .tar and .tar.gz`);
  const isOfAStarter = names.some((name) => isLibrary(name) || fileNameOf(name) === MANIFEST);
  const lack = isOfAStarter ? 'it holds no bot' : `no ${MANIFEST} and no ${sourceKinds()} file`;
  return new BotError(`${lack}, only ${someNames(names)}`);
}

async function load(files: readonly FileNode[]): Promise<LoadedFile[]> {
  checkSubmissionSize(files);
  return [...new Map((await readAll(files)).map((file) => [file.name, file])).values()];
}

async function loadWhole(node: TreeNode): Promise<LoadedFile[]> {
  const count = sizeGuard(UNPACKING_LIMITS);
  if (!isFile(node)) return load(walk(node.list(), count));
  return load(isArchive(node.name) ? walk(await openArchive(node, count), count) : [node]);
}
