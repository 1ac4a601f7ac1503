import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { DebugPrompt, newPromptAddress } from './debug-prompt.ts';

test("a debugger's damaged request ends only its own stop", async () => {
  const address = newPromptAddress();
  const host = { onStop: async () => {}, onGo: vi.fn(), onQuit: vi.fn() };
  const prompt = new DebugPrompt(address, host);
  onTestFinished(() => prompt.close());
  const whole = '{"request": "quit", "text": ""}';
  const lines = [...fc.sample(damaged(whole), 10), whole];
  for (const line of lines) await once(connect(address).end(`${line}\n`).resume(), 'close');
  await expect.poll(() => host.onGo.mock.calls.length, { timeout: 60_000 }).toBe(lines.length);
  expect(host.onQuit).toHaveBeenCalledTimes(
    lines.filter((line) => /^{"request": *"quit", *"text": *"[^"]*"}$/.test(line)).length,
  );
});
