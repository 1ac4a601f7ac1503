import type { Catalog } from '../core/catalog.ts';
import { InputError, listOf } from '../core/errors.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { type OptionValues, resolveOptions } from '../core/options.ts';
import { plural, type SourceFile } from '../core/text.ts';

/** What the games of a batch share. With a seed it settles the world. */
export interface Setup<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly map?: LoadedMap<T>;
}

export interface LoadedMap<T extends GameTypes = GameTypes> {
  readonly texts: readonly string[];
  readonly value: T['map'];
  /** For whoever named the files. */
  readonly warnings: readonly string[];
}

/** A setup as JSON, for a replay, another thread or another machine. */
export interface PackedSetup {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: OptionValues;
  readonly map?: readonly string[];
}

export function createSetup<T extends GameTypes>(
  game: Game<T>,
  values: OptionValues = {},
  mapFiles: readonly SourceFile[] = [],
): Setup<T> {
  const options = resolveOptions(game, values);
  return mapFiles.length === 0 ? { game, options } : { game, options, map: loadMap(game, mapFiles) };
}

function loadMap<T extends GameTypes>(game: Game<T>, files: readonly SourceFile[]): LoadedMap<T> {
  if (!game.maps) throw new InputError(`${game.id} has no maps`);
  const { parts, fewestParts = parts.length } = game.maps;
  if (files.length < fewestParts || files.length > parts.length) {
    const wanted = `${plural(parts.length, 'map file')} (${listOf(parts, 'and')})`;
    throw new InputError(`${game.id} takes ${wanted}, not ${files.length}`);
  }
  const warnings: string[] = [];
  const value = game.maps.parse(files, (line) => warnings.push(line));
  return { texts: files.map(({ text }) => text), value, warnings };
}

/** Options that no world can meet are a wrong call, which is better found before any output. */
export function checkPlayable(setup: Setup, seed = 0n): Setup {
  setup.game.start(setup.options, seed, setup.map?.value);
  return setup;
}

export function packSetup({ game, options, map }: Setup): PackedSetup {
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: { ...options },
    ...(map && { map: map.texts }),
  };
}

export function unpackSetup(packed: PackedSetup, catalog: Catalog): Setup {
  const game = catalog.findRules(packed);
  const files = packed.map?.map((text, index) => ({ name: `map ${index + 1}`, text }));
  return createSetup(game, packed.options, files);
}
