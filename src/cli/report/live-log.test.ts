import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveLog } from './live-log.ts';

function reader() {
  const state = { text: '', wait: undefined as Promise<void> | undefined };
  const log = new LiveLog({
    write(text) {
      state.text += text;
    },
    drained: () => state.wait,
  });
  const add = (seed: string, turn: number, text: string) =>
    log.add({ bot: 'b$&', seat: 0, seed, turn, text });
  return { state, log, add };
}

test('lines stay whole between games, and an unfinished one comes with the next turn or after a moment', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { state, add } = reader();
  add('1', 1, 'on');
  add('2', 1, 'other\r\n');
  add('1', 1, 'e\n\x1b[2J\ntwo');
  add('1', 2, 'three');
  const lines = ['2, turn 1] other', '1, turn 1] one', '1, turn 1] \\u001b[2J', '1, turn 1] two'];
  expect(state.text).toBe(lines.map((line) => `[b$&, seed ${line}\n`).join(''));
  vi.runAllTimers();
  expect(state.text).toMatch(/two\n\[b\$&, seed 1, turn 2\] three\n$/);
});

test('a slow reader is waited for, and loses nothing', async () => {
  const { state, log, add } = reader();
  let go = () => {};
  state.wait = new Promise((resolve) => {
    go = resolve;
  });
  for (const turn of [1, 2, 3]) add('1', turn, `${turn}\n`);
  expect(state.text).toBe('');
  state.wait = undefined;
  go();
  await log.caughtUp();
  expect(state.text.match(/\d$/gm)).toEqual(['1', '2', '3']);
});
