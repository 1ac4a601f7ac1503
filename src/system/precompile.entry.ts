// The build's step that compiles the program for this Node.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { CODE_FOLDER, PROGRAM_FOLDER, scriptOf } from './precompiled.ts';

mkdirSync(CODE_FOLDER, { recursive: true });
for (const name of readdirSync(PROGRAM_FOLDER).filter((file) => file.endsWith('.cjs'))) {
  // Otherwise a function is compiled only when it is called. V8 takes a cache only under the flags that it was saved with.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(name);
  setFlagsFromString('--lazy');
  writeFileSync(join(CODE_FOLDER, name), script.createCachedData());
}
