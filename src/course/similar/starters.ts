import { BotError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { comesFirst, comesLater, rowOf } from '../../programs/build/languages.ts';
import { type LoadedFile, unpackBundle } from '../../programs/bundle.ts';
import { USUAL_FORM } from '../../programs/cornell/form.ts';
import { FORMS } from '../../programs/cornell/forms.ts';
import { hasForms, KIT_LANGUAGES, type KitLanguage, kitFiles } from '../../programs/kits/kit.ts';
import { type KitFile, ownGameKit } from '../../programs/kits/own-game-kit.ts';
import { laterPlays } from '../../programs/recognise/language-precedence.ts';
import { submissionBundle } from '../../programs/submission-store.ts';
import { takeSubmission } from '../class/class.ts';
import type { Reporter } from '../reporter.ts';
import type { Code } from './source-code.ts';

export interface Starter {
  readonly name: string;
  readonly files: readonly LoadedFile[];
  /** For one that is played only if the class uses its language. */
  readonly language?: KitLanguage;
  readonly playsAsAnother?: boolean;
}

/** All that a student may have been given: what `karst new` writes, and the teacher's own starter. */
export async function startersOf(
  game: Game,
  kit: string | undefined,
  reporter: Reporter,
): Promise<Starter[]> {
  const starters = KIT_LANGUAGES.map((language): Starter => {
    const files = game.source
      ? ownGameKit(game, language, 'bot', '.').files
      : kitFiles(game, language, 'bot');
    return { name: `the ${language} starter`, language, files: Array.from(files, loaded) };
  });
  for (const form of hasForms(game, 'java') ? FORMS.filter((one) => one !== USUAL_FORM) : []) {
    const files = Array.from(kitFiles(game, 'java', 'bot', game.id, form), loaded);
    starters.push({ name: `the starter ${form.id}`, files, playsAsAnother: true });
  }
  if (kit === undefined) return starters;
  try {
    const { hash } = await takeSubmission(game, { path: kit }, { ...reporter, say: () => {} });
    return [...starters, { name: 'your starter', files: await filesOf(hash) }];
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    reporter.say(`Your starter is not discounted: ${error.message}`);
    return starters;
  }
}

export async function filesOf(hash: string): Promise<LoadedFile[]> {
  return hash === '' ? [] : unpackBundle(await submissionBundle(hash));
}

/** Only in the class's languages, since the machine may lack the others. TypeScript needs nothing. */
export function worthPlaying(starters: readonly Starter[], codes: readonly Code[]): Starter[] {
  // That of each bot's largest file, and not of a stray one.
  const languages = codes.map(({ files }) => {
    const counts = laterPlays(files) ? comesLater : comesFirst;
    const own = files.filter(({ name }) => counts(name));
    return own.map(({ name }) => rowOf(name)?.starter?.lang).at(-1);
  });
  const used = new Set<string | undefined>(['ts', undefined, ...languages]);
  return starters.filter(({ language, playsAsAnother }) => used.has(language) && !playsAsAnother);
}

function loaded([name, file]: readonly [string, KitFile]): LoadedFile {
  if (typeof file === 'string') return { name, kind: 'file', content: Buffer.from(file) };
  return { name, kind: file.mode & 0o100 ? 'program' : 'file', content: Buffer.from(file.content) };
}
