import { join } from 'node:path';
import { sha256Hex } from '../../../core/hash.ts';
import { checkOutput, makeFolder } from '../../../system/files.ts';
import type { ClassEntrant } from '../../class/class.ts';
import { type Grade, printResults } from '../gradescope.ts';
import { writePrivately } from '../privacy.ts';
import type { Marking } from '../request.ts';
import { printFeedbackPage } from './page.ts';

/** Less the five of ".json" and ".html". */
const STEM_BYTES = 250;
const LETTERS_KEPT = 50;
const UNFIT = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}/\\]|^\./gu;
const UNFIT_ON_WINDOWS = /[<>:"|?*]|^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/gi;

/** Checks the folder before any game, and gives what writes an entrant's two files into it. */
export function feedbackWriter(
  marking: Marking,
  folder: string,
  entrants: readonly ClassEntrant[],
): (entrant: ClassEntrant, grade: Grade) => void {
  const stems = fileStems(entrants.map(({ name }) => name));
  const pathOf = (name: string, extension: string): string => join(folder, `${stems.get(name)}.${extension}`);
  makeFolder(folder);
  for (const { name } of entrants)
    for (const extension of ['json', 'html'])
      checkOutput('--feedback', pathOf(name, extension), marking.ownFiles);
  return (entrant, grade) => {
    writePrivately(pathOf(entrant.name, 'json'), printResults(grade), marking.settings);
    writePrivately(
      pathOf(entrant.name, 'html'),
      printFeedbackPage(marking, entrant, grade),
      marking.settings,
    );
  };
}

/**
 * A file's name for each entrant, less its extension. One that had to be changed ends in a hash, and so does one
 * that a disk which ignores case would take for an earlier one.
 */
export function fileStems(names: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  const stemOf = (name: string): string => {
    const plain = name.replace(/\/$/, '.folder');
    const fit = plain.replace(UNFIT, '_');
    const safe = process.platform === 'win32' ? fit.replace(UNFIT_ON_WINDOWS, '_') : fit;
    const folded = plain.normalize().toLowerCase();
    const isKept =
      safe === plain && plain !== '' && Buffer.byteLength(plain) <= STEM_BYTES && !taken.has(folded);
    taken.add(folded);
    return isKept ? plain : `${[...safe].slice(0, LETTERS_KEPT).join('')}-${sha256Hex(name).slice(0, 16)}`;
  };
  return new Map(names.map((name) => [name, stemOf(name)]));
}
