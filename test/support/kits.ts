import { kitFiles } from '../../src/programs/kits/kit.ts';
import { scratch } from './cli.ts';

/** A folder with a starter in it, and `changes` laid over its files. */
export function kitFolder(game, language, changes = {}) {
  const files = Object.fromEntries(kitFiles(game, language, 'starter'));
  for (const [name, change] of Object.entries(changes)) {
    files[name] = typeof change === 'function' ? change(files[name]) : change;
  }
  return scratch(files);
}
