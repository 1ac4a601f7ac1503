import { basename, resolve } from 'node:path';
import { listOf, quote } from '../../core/errors.ts';
import { formatNumber } from '../../core/text.ts';
import { findSubmissions, type Submission } from '../../course/submissions/find.ts';
import { notify } from '../../system/notify.ts';

const NAMES_SHOWN = 8;

export function someNames(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => quote(name));
  const more = names.length - shown.length;
  return listOf(more > 0 ? [...shown, `${formatNumber(more)} more`] : shown, 'and');
}

/** `ownFiles` are the paths of Karst's own inputs and outputs, which may lie in the folder too. */
export function readClassFolder(
  folder: string,
  takenNames: readonly string[],
  ownFiles: readonly (string | undefined)[],
): readonly Submission[] {
  const { submissions, passedOver } = findSubmissions(folder, takenNames);
  const strangers = passedOver.filter(
    (name) => !ownFiles.some((path) => path && name.startsWith(basename(path))),
  );
  if (strangers.length > 0) notify(`Passed over, as no source file, folder or zip: ${someNames(strangers)}.`);
  return submissions.filter(({ path }) => !ownFiles.some((own) => own && resolve(own) === resolve(path)));
}
