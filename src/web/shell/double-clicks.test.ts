import { afterEach, expect, test, vi } from 'vitest';
import { guardAgainstDoubleClicks } from './double-clicks.ts';

afterEach(() => vi.unstubAllGlobals());

class GuardedButton {
  closest = (selector: string) => (selector.includes('.playing') ? this : null);
}

test.each([
  ['mouse', 399, 8, 1],
  ['mouse', 400, 8, 2],
  ['mouse', 399, 9, 2],
  ['touch', 399, 28, 1],
  ['touch', 399, 29, 2],
])('two presses by %s, %i ms and %i pixels apart, count as %i', (pointerType, ms, pixels, count) => {
  const listeners = {};
  vi.stubGlobal('Element', GuardedButton);
  vi.stubGlobal('addEventListener', (type, hear) => Object.assign(listeners, { [type]: hear }));
  guardAgainstDoubleClicks();
  const counts = (timeStamp: number, clientX: number) => {
    const event = { pointerType, timeStamp, clientX, clientY: 0, detail: 1, target: new GuardedButton() };
    const preventDefault = vi.fn();
    for (const type of ['pointerdown', 'pointerup', 'click'])
      listeners[type]({ ...event, preventDefault, stopPropagation() {} });
    return preventDefault.mock.calls.length === 0;
  };
  expect([counts(0, 0), counts(ms, pixels)].filter(Boolean)).toHaveLength(count);
});
