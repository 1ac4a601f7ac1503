import type { Command } from 'commander';
import { serveApp } from '../server/serve.ts';
import { loadGames } from '../system/known-games.ts';
import { printLine } from '../system/notify.ts';
import { openBrowser } from './browser.ts';
import { addFlags, type FlagValues, portFlag, shared, toggle, word, words } from './flags.ts';

const FLAGS = {
  port: portFlag(8080),
  ...shared('host'),
  allowHost: words('--allow-host <name>', 'a further name that the server goes by, as behind a proxy'),
  open: toggle('--open', 'open the app in your browser'),
  db: word('--db <file>', 'also show this tournament, live while it runs'),
  ...shared('game'),
};

export function define(command: Command): void {
  addFlags(command, FLAGS).action(serve);
}

async function serve(flags: FlagValues<typeof FLAGS>): Promise<void> {
  const site = await serveApp(flags, await loadGames(flags.game ?? []), flags.db);
  printLine(`listening on ${site.url}`);
  for (const url of site.networkUrls) printLine(`on your network: ${url}`);
  const page = flags.db === undefined ? site.url : `${site.url}#/tournament`;
  if (page !== site.url) printLine(`the tournament: ${page}`);
  if (flags.open) await openBrowser(page);
}
