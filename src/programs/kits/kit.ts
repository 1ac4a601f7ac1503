import { quote as shellQuote } from 'shlex';
import { unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { messageTypes } from '../../core/message-types.ts';
import { decodeText } from '../../core/text.ts';
import { packageFile } from '../../system/paths.ts';
import { contentOf, listBotFiles } from '../bot-files.ts';
import { USUAL_FORM } from '../cornell/form.ts';
import { cornellKit } from './cornell-kit.ts';

export const KIT_LANGUAGES = ['ts', 'python', 'java', 'cpp'] as const;
export type KitLanguage = (typeof KIT_LANGUAGES)[number];

const ALIASES: Readonly<Record<KitLanguage, string>> = {
  ts: 'typescript',
  python: 'py',
  java: 'java',
  cpp: 'c++',
};

const WHERE_THE_GAME_IS =
  '\nThe path in these commands leads to the game, so change it if you move either folder.';

export function findKitLanguage(name: string): KitLanguage {
  const language = KIT_LANGUAGES.find((known) => [known, ALIASES[known]].includes(name.toLowerCase()));
  if (language) return language;
  throw unknownChoice('language', name, KIT_LANGUAGES);
}

/** Whether the starter has the interface of Cornell's course, which comes in several forms. */
export const hasForms = (game: Game, language: KitLanguage): boolean =>
  !game.source && game.id === 'cavern' && language === 'java';

/**
 * The texts of a starter's files by name: those of kits/LANGUAGE/common, then those of the game's own folder.
 * `word` is the GAME of a command that is run in the bot's folder.
 */
export function kitFiles(
  game: Game,
  language: KitLanguage,
  name: string,
  word = game.id,
  form = USUAL_FORM,
): Map<string, string> {
  const read = (folder: string): [string, string][] =>
    listBotFiles(packageFile('kits', language, folder)).map((file) => [
      file.name,
      decodeText(contentOf(file)),
    ]);
  const own = hasForms(game, language) ? cornellKit(form) : read(game.source ? 'own-game' : game.id);
  const files = new Map([...read('common'), ...own]);
  const types = messageTypes(game);
  files.set('bot.json', printManifest({ name, ...JSON.parse(files.get('bot.json')!) }));
  files.set('README.md', readme(game, shellQuote(word), files.get('README.md')!, types));
  if (language === 'ts') files.set('karst.ts', `${files.get('karst.ts')}\n${types}`);
  return files;
}

function printManifest(manifest: Readonly<Record<string, string | string[]>>): string {
  const quote = (text: string): string => JSON.stringify(text);
  const lines = Object.entries(manifest).map(
    ([key, value]) =>
      `  "${key}": ${Array.isArray(value) ? `[${value.map(quote).join(', ')}]` : quote(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

function readme(game: Game, word: string, aboutTheFiles: string, types: string): string {
  return `# A bot for ${game.title}

${game.summary} To score the bot, run this in its folder:

    karst run ${word} --bot . -n 20

Add \`-s 1\` to play the same games each time, \`--log\` to read what the bot prints, or \`--watch\` to see it play.
To learn whether a change helped, keep a copy of the folder and run \`karst compare ${word} ../copy .\`.${game.source ? WHERE_THE_GAME_IS : ''}

${aboutTheFiles}
## Rules

${game.rules.map((rule) => `- ${rule}`).join('\n')}

## Messages

A bot gets a \`Start\` once, and answers each \`Turn\` with an \`Action\`. A refused action brings the same turn
again with an \`error\`, and the third in a row forfeits the game. In TypeScript's notation:

\`\`\`ts
${types.replace(/^export /gm, '')}\`\`\`
`;
}
