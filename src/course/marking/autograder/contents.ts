import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { listBotFiles } from '../../../programs/bot-files.ts';
import { type LoadedFile, loadFile } from '../../../programs/bundle.ts';
import { isBuiltIn } from '../../../referee/seat.ts';
import { readKit } from '../../submissions/read-kit.ts';
import { readAll } from '../../submissions/tree.ts';
import { botAtPath } from '../identity.ts';
import type { Rubric, TestConditions } from '../rubric.ts';

export const GAME_FILE = 'game.cjs';

export const textFile = (name: string, text: string, kind: LoadedFile['kind'] = 'file'): LoadedFile => ({
  name,
  kind,
  content: Buffer.from(text),
});

export const inFolder = (folder: string, files: readonly LoadedFile[]): LoadedFile[] =>
  files.map((file) => ({ ...file, name: `${folder}/${file.name}` }));

/** The rubric and all that it names, with its paths changed to those in the zip. */
export function rubricFiles(game: Game, rubric: Rubric, withheld: readonly string[]): LoadedFile[] {
  const files: LoadedFile[] = game.source ? [textFile(GAME_FILE, game.source.code)] : [];
  const places = new Map<string, string>();
  /** Each in a folder of its own, as two may have one name. */
  const place = (path: string, kind: string, read: (full: string) => Packed): string => {
    const full = resolve(dirname(rubric.path), path);
    if (!places.has(full)) {
      const folder = `${kind}-${places.size + 1}`;
      const packed = read(full);
      files.push(...inFolder(folder, packed.files));
      places.set(full, `./${folder}/${packed.entry}`);
    }
    return places.get(full)!;
  };
  const moved = <Part extends TestConditions>(part: Part, at: readonly PropertyKey[]): Part => {
    const { map, opponent } = part;
    const isOwn = opponent !== undefined && !isBuiltIn(game, opponent);
    const placeOpponent = (): string => {
      if (opponent!.startsWith('cmd:'))
        throw new InputError('a command line cannot be packed; put the opponent in a folder with a bot.json');
      return place(opponent!, 'opponent', (full) => packOpponent(full, withheld));
    };
    return {
      ...part,
      map: map?.map((path) =>
        place(path, 'map', (full) => ({ files: listBotFiles(full).map(loadFile), entry: basename(full) })),
      ),
      opponent: isOwn ? rubric.at([...at, 'opponent'], placeOpponent) : opponent,
    };
  };
  const { path: _, at: __, tests, ...shared } = rubric;
  const packed = { ...moved(shared, []), tests: tests.map((test, index) => moved(test, ['tests', index])) };
  return [textFile('rubric.yaml', stringify(packed)), ...files];
}

interface Packed {
  readonly files: readonly LoadedFile[];
  readonly entry: string;
}

function packOpponent(path: string, withheld: readonly string[]): Packed {
  const { files, entry } = botAtPath(path);
  const kept = files.filter(
    ({ kind, onDisk }) => kind !== 'link' && !withheld.includes(realpathSync(onDisk)),
  );
  return { files: kept.map(loadFile), entry };
}

export async function packKit(kit: string | undefined, withheld: readonly string[]): Promise<LoadedFile[]> {
  return inFolder('kit', await readAll((await readKit(kit, withheld)) ?? []));
}
