import type { Command } from 'commander';
import type { Address } from '../server/origin-check.ts';
import { serveApp } from '../server/serve.ts';
import { loadGames } from '../system/known-games.ts';
import { openBrowser } from './browser.ts';
import { FLAGS, repeatable } from './flags.ts';

interface ServeFlags extends Address {
  readonly open?: boolean;
  readonly db?: string;
  readonly game?: readonly string[];
}

export function define(command: Command): void {
  command
    .addOption(FLAGS.port(8080))
    .addOption(FLAGS.host())
    .addOption(repeatable('--allow-host <name>', 'a further name that the server goes by, as behind a proxy'))
    .option('--open', 'open the app in your browser')
    .option('--db <file>', 'also show this tournament, live while it runs')
    .addOption(FLAGS.game())
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const site = await serveApp(flags, await loadGames(flags.game ?? []), flags.db);
  process.stdout.write(`listening on ${site.url}\n`);
  for (const url of site.networkUrls) process.stdout.write(`on your network: ${url}\n`);
  const page = flags.db === undefined ? site.url : `${site.url}#/tournament`;
  if (page !== site.url) process.stdout.write(`the tournament: ${page}\n`);
  if (flags.open) await openBrowser(page);
}
