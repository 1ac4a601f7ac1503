import { loadPart } from '../system/precompiled.ts';

await loadPart<typeof import('./course-lane.part.ts')>('course-lane').main();
