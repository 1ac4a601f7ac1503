import { loadPart } from '../system/precompiled.ts';

await loadPart<typeof import('./check-thread.part.ts')>('check-thread').main();
