import { quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { failureOf } from '../../programs/blame.ts';
import type { StoredBot } from '../../programs/stored-bot.ts';
import { FreeNames } from '../../system/file-names.ts';
import type { Reporter } from '../reporter.ts';
import { type Snapshot, takeSnapshot } from '../submissions/read.ts';
import { readKit } from '../submissions/read-kit.ts';
import { diskNode } from '../submissions/tree.ts';
import type { Entrant } from '../tournament/entrants.ts';
import { type DownloadRequest, readDownload } from './download.ts';
import { type Match, matchRoster } from './match.ts';
import { describeClass, describeUnused, type Leftovers } from './overview.ts';
import { type Roster, readRoster, type Student } from './roster.ts';

export const NOTHING_HANDED_IN = 'nothing was handed in';
export const NO_SUBMISSIONS = 'it holds no source file, folder or zip';

export interface ClassRequest extends DownloadRequest {
  readonly roster?: string;
  /** The folder of the teacher's starter. */
  readonly kit?: string;
  /** By name, for a tournament that is being resumed. */
  readonly earlierHashes?: ReadonlyMap<string, string>;
}

/** A student or a group. One who handed in nothing has a failure that says so. */
export interface ClassEntrant extends Entrant {
  readonly ids: readonly string[];
  readonly isLate: boolean;
  readonly isMissing: boolean;
  /** Those on the roster who get its mark. */
  readonly students: readonly Student[];
  /** Whether what plays is a starter with no change. */
  readonly isUntouched?: boolean;
  /** What Karst made of its files, for the student. */
  readonly remarks?: readonly string[];
}

export interface Class {
  readonly entrants: readonly ClassEntrant[];
  readonly roster?: Roster;
}

/** Copies each entrant's files into the file store, and says what was understood. */
export async function takeClass(game: Game, request: ClassRequest, { say }: Reporter): Promise<Class> {
  const roster = request.roster === undefined ? undefined : readRoster(request.roster);
  const kit = await readKit(request.kit, request.withheld);
  const ownFiles = [...(request.ownFiles ?? []), request.roster, request.kit];
  const matching = matchRoster(await readDownload({ ...request, ownFiles }), roster);
  const { matches, missing, doubled } = matching;
  const people = [
    ...matches.map((match) => ({ name: nameOf(match, doubled), ids: idsOf(match) })),
    ...missing.map(({ name, ids }) => ({ name, ids: ids.slice(0, 1) })),
  ];
  const names = distinctNames(people, request.takenNames ?? []);

  const entrants: ClassEntrant[] = [];
  const leftovers: Leftovers[] = [];
  const warnings: string[] = [];
  for (const [index, { ids }] of people.entries()) {
    const [name, match] = [names[index]!, matches[index]];
    const none = {
      name,
      ids,
      hash: '',
      entry: '',
      isLate: false,
      isMissing: !match,
      students: [],
    };
    if (!match) {
      entrants.push({ ...none, failure: { reason: NOTHING_HANDED_IN } });
      continue;
    }
    const { handIn, found } = match;
    const students = found.map(({ student }) => student).filter((student) => !doubled.has(student));
    const known = { ...none, students, isLate: handIn.isLate || found.some(({ student }) => student.isLate) };
    const intake = { game, kit, attempts: handIn.attempts, earlierHash: request.earlierHashes?.get(name) };
    let snapshot: Snapshot | undefined;
    let unused = handIn.unused;
    try {
      snapshot = await takeSnapshot(handIn.files, intake);
      unused = [...unused, ...snapshot.unused];
      const { hash, entry, isUntouched } = snapshot;
      entrants.push({ ...known, hash, entry, isUntouched, remarks: remarksOn({ ...snapshot, unused }) });
    } catch (error) {
      entrants.push({ ...known, failure: failureOf(quote(name), error) });
    }
    leftovers.push({ name, unused });
    warnings.push(...(snapshot?.warnings ?? []).map((line) => `${name}: ${line}`));
  }
  const lines = [...describeClass(entrants, matching, roster), ...describeUnused(leftovers), ...warnings];
  for (const line of lines) say(line);
  return { entrants, roster };
}

/** One file, folder or archive, taken as it would be in a class. Throws a BotError where it is at fault. */
export async function takeSubmission(
  game: Game,
  request: Pick<ClassRequest, 'path' | 'kit' | 'withheld'>,
  { say }: Reporter,
): Promise<StoredBot & { readonly remarks: readonly string[] }> {
  const { path: name, withheld } = request;
  const kit = await readKit(request.kit, withheld);
  const snapshot = await takeSnapshot(diskNode(name, withheld), { game, kit });
  const remarks = remarksOn(snapshot);
  for (const line of remarks) say(line);
  return { name, hash: snapshot.hash, entry: snapshot.entry, remarks };
}

export function remarksOn({ unused, warnings, isUntouched }: Snapshot): string[] {
  const untouched = isUntouched ? ['The bot is the starter, with no change.'] : [];
  return [...untouched, ...describeUnused([{ name: '', unused }]), ...warnings];
}

function nameOf({ handIn, found, strangers, group }: Match, doubled: ReadonlySet<Student>): string {
  if (found.length === 0) return handIn.name;
  const name = group ?? [...found.map(({ student }) => student.name), ...strangers].join(' & ');
  return found.some(({ student }) => doubled.has(student)) ? `${name} (${handIn.name})` : name;
}

function idsOf({ handIn, found }: Match): string[] {
  const people = found.length > 0 ? found.map(({ student }) => student) : handIn.authors;
  return people.flatMap(({ ids }) => ids.slice(0, 1));
}

/** Namesakes are told apart by their ids. */
export function distinctNames(
  people: readonly Pick<ClassEntrant, 'name' | 'ids'>[],
  taken: readonly string[],
): string[] {
  const counts = new Map(taken.map((name) => [name, 1]));
  for (const { name } of people) counts.set(name, (counts.get(name) ?? 0) + 1);
  const free = new FreeNames(taken);
  return people.map(({ name, ids }) =>
    free.claim(counts.get(name)! > 1 && ids.length > 0 ? `${name} (${ids.join(' ')})` : name),
  );
}
