import { loadPart } from '../system/precompiled.ts';

const { openThread } = loadPart<typeof import('./executor-thread.part.ts')>('executor-thread');

export const { play, close } = await openThread();
