#!/usr/bin/env node
import { VERSION } from '../core/version.ts';

const args = process.argv.slice(2);
// Answered before anything else is loaded, as scripts call it to see whether Karst is there.
if (args.length === 1 && (args[0] === '--version' || args[0] === '-V')) {
  process.stdout.write(`${VERSION}\n`);
} else {
  // The dependencies `require` ES modules, which came with 20.19 and 22.12, and never to 21.
  if (!process.features.require_module) {
    const needs = 'Karst needs Node 20.19, 22.12, 24 or later';
    process.stderr.write(`karst: ${needs}, and parts of it fail on this one, ${process.versions.node}\n`);
  }
  try {
    const { loadPart } = await import('../system/precompiled.ts');
    await loadPart<typeof import('./main.part.ts')>('main').main(args);
  } catch (error) {
    process.stderr.write(`karst: cannot start: ${String(error).split('\n')[0]}\n`);
    process.exitCode = 1;
  }
}
