import { messageOf } from '../../../core/errors.ts';
import type { HandIn } from '../store/hand-ins.ts';
import type { Store } from '../store/store.ts';

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3600 * 1000;

/** Less the advice for a folder of submissions. In a course a hand-in is set aside, which the teacher's page offers. */
export const faultInACourse = (error: unknown): string =>
  messageOf(error).replace(/, or leave that submission out$/, '');

/** Puts off a check that the machine has spoilt, for longer each time. */
export function holdForRetry(store: Store, { id, tries }: HandIn, fault: string): void {
  store.handIns.hold(id, fault, Date.now() + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 4 ** tries));
}
