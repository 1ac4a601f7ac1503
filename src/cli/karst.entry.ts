#!/usr/bin/env node
import { VERSION } from '../core/version.ts';

const args = process.argv.slice(2);
// Answered before anything else is loaded, as scripts call it to see whether Karst is there.
if (args.length === 1 && (args[0] === '--version' || args[0] === '-V')) {
  process.stdout.write(`${VERSION}\n`);
} else {
  const { main } = await import('./main.ts');
  await main(args);
}
