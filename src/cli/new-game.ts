import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, quote } from '../core/errors.ts';
import { capitalized, decodeText, printable } from '../core/text.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { contentOf, listBotFiles } from '../programs/bot-files.ts';
import { packageFile } from '../system/paths.ts';
import { karstCommand } from '../terminal/shell.ts';
import { asPath, writeNewFiles } from './new-folder.ts';

const ID_LENGTH = 40;

export function define(command: Command): void {
  command.argument('<dir>', 'the folder to write the game in, which gives it its name').action(writeGame);
}

function writeGame(folder: string): void {
  const name = basename(resolve(folder));
  const id = idOf(name);
  const title = capitalized(name.replace(/[\s_\p{Cc}-]+/gu, ' ').trim());
  const files = new Map(
    listBotFiles(packageFile('kits', 'game')).map((file) => [file.name, decodeText(contentOf(file))]),
  );
  const fill = (file: string, mark: string, text: string): unknown =>
    files.set(
      file,
      files.get(file)!.replace(mark, () => text),
    );
  fill('game.ts', "id: 'echo'", `id: '${id}'`);
  fill('game.ts', "title: 'Echo'", `title: '${title.replace(/['\\]/g, '\\$&')}'`);
  fill('README.md', '# Echo', `# ${title}`);
  files.set('tsconfig.json', editorSettings());
  writeNewFiles(folder, files);

  const commands = ['check', 'play'].map((verb) => `  ${karstCommand(verb, asPath(folder))}\n`).join('');
  const readme = printable(join(folder, 'README.md'));
  process.stdout.write(`Wrote the game "${id}". ${readme} says where to begin. To try it:\n\n${commands}`);
}

export function idOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9_]+/g);
  if (!words)
    throw new InputError(
      `a game is named after its folder, and ${quote(name)} has no letter from a to z or digit`,
    );
  const id = words
    .join('-')
    .replace(/^(?![a-z])/, 'game-')
    .slice(0, ID_LENGTH);
  if (BUILT_IN_GAMES.games.some((game) => game.id === id))
    throw new InputError(`${quote(id)} is one of the five games; choose another name, such as my-${id}`);
  return id;
}

function editorSettings(): string {
  const compilerOptions = {
    target: 'ES2023',
    module: 'preserve',
    allowImportingTsExtensions: true,
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    paths: { 'karst/game': [packageFile('dist', 'game.d.ts')] },
  };
  return `${JSON.stringify({ compilerOptions, exclude: ['starters'] }, null, 2)}\n`;
}
