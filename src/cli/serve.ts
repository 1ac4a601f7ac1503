import type { Command } from 'commander';
import type { Address } from '../server/guard.ts';
import { serveApp } from '../server/serve.ts';
import { openBrowser } from './browser.ts';
import { FLAGS, repeatable } from './flags.ts';

interface ServeFlags extends Address {
  readonly open?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(FLAGS.port(8080))
    .addOption(FLAGS.host())
    .addOption(repeatable('--allow-host <name>', 'a further name that the server goes by, as behind a proxy'))
    .option('--open', 'open the app in your browser')
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const site = await serveApp(flags);
  process.stdout.write(`listening on ${site.url}\n`);
  for (const url of site.networkUrls) process.stdout.write(`on your network: ${url}\n`);
  if (flags.open) await openBrowser(site.url);
}
