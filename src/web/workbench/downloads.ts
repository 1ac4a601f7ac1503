import { zipSync } from 'fflate';
import { download } from '../shell/download.ts';
import type { Desk } from './desk.ts';
import { fileNameOf, LANGUAGE_IDS } from './languages.ts';
import type { Version } from './runs/run.ts';

export function downloadCode({ game }: Desk, { language, code }: Pick<Version, 'language' | 'code'>): void {
  download(fileNameOf(game, language), code, 'text/plain');
}

/** The code in the editor, and a folder for each version with its code and its scores. */
export function downloadAll({ game, draft, history }: Desk): void {
  const texts = [
    ...LANGUAGE_IDS.map((language) => [fileNameOf(game, language), draft.codeIn(language)]),
    ...history.versions.flatMap(({ number, language, code, run }, index, all) => {
      // Two tabs may have given out one number.
      const folder = `version-${number}${all[index - 1]?.number === number ? `-${index}` : ''}`;
      const scores = run ? [[`${folder}/run.json`, JSON.stringify(run, null, 2)]] : [];
      return [[`${folder}/${fileNameOf(game, language)}`, code], ...scores];
    }),
  ];
  const files = Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)]));
  download(`${game.id}-bots.zip`, new Blob([zipSync(files).slice()]), 'application/zip');
}
