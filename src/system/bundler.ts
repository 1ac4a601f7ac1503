import type * as Esbuild from 'esbuild';
import { loadNative, nativeFailure } from './native.ts';

/** esbuild's `build`. Its own program is looked for only at the first call, so one is made here. */
export async function loadBundler(neededBy: string): Promise<typeof Esbuild.build> {
  const { build, transform } = loadNative<typeof Esbuild>('esbuild', neededBy);
  try {
    await transform('');
  } catch (error) {
    throw nativeFailure('esbuild', neededBy, error);
  }
  return build;
}
