import { existsSync } from 'node:fs';
import { InputError, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { messageTypes } from '../../core/message-types.ts';
import { packageFile } from '../../system/package-files.ts';
import { contentOf, listBotFiles } from '../bot-files.ts';

export const KIT_LANGUAGES = ['ts', 'python', 'java', 'cpp'] as const;
export type KitLanguage = (typeof KIT_LANGUAGES)[number];

const ALIASES: Readonly<Record<KitLanguage, string>> = {
  ts: 'typescript',
  python: 'py',
  java: 'java',
  cpp: 'c++',
};

export function findKitLanguage(name: string): KitLanguage {
  const language = KIT_LANGUAGES.find((known) => [known, ALIASES[known]].includes(name.toLowerCase()));
  if (language) return language;
  throw unknownChoice('language', name, KIT_LANGUAGES);
}

/** The texts of a starter's files by name: those of kits/LANGUAGE/common, then those of the game's own folder. */
export function kitFiles(game: Game, language: KitLanguage, name: string): Map<string, string> {
  if (!existsSync(packageFile('kits', language, game.id))) {
    throw new InputError(
      `there is no ${language} starter for ${game.id}; docs/protocol.md shows how to write a bot without one`,
    );
  }
  const files = new Map(
    ['common', game.id]
      .flatMap((folder) => listBotFiles(packageFile('kits', language, folder)))
      .map((file) => [file.name, contentOf(file).toString()]),
  );
  const types = messageTypes(game);
  files.set('bot.json', printManifest({ name, ...JSON.parse(files.get('bot.json')!) }));
  files.set('README.md', readme(game, files.get('README.md')!, types));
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

function readme(game: Game, aboutTheFiles: string, types: string): string {
  return `# A bot for ${game.title}

${game.summary} To score the bot, run this in its folder:

    karst run ${game.id} --bot . -n 20

Add \`-s 1\` to play the same games each time, \`--log\` to read what the bot prints, or \`--watch\` to see it play.
To learn whether a change helped, keep a copy of the folder and run \`karst compare ${game.id} ../copy .\`.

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
