// What toolchains print about themselves, and the shims that stand for them.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { damaged } from '../../../../test/support/damage.ts';
import { programs } from '../../../../test/support/faulty-machine.ts';
import { versionIn as wholeVersionIn } from '../../doctor/versions.ts';
import { lastWordsOf } from '../../last-words.ts';
import { toolchainBehind } from '../../process/shortages.ts';
import { newestVersionIn } from '../languages/version.ts';
import { behind, parsePythonsAnswer } from './shims.ts';

afterEach(() => vi.unstubAllEnvs());

it('a version is one that the tool printed', () => {
  const sdks = '6.0.428 [/opt/sdk]\n10.0.100 [/opt/sdk]\n8.0.404 [/opt/12.5/sdk]\n';
  expect(newestVersionIn(sdks)).toEqual([10, 0]);
  fc.assert(
    fc.property(fc.oneof(damaged(sdks), damaged('openjdk version "21.0.2" (build 1.2)')), (output) => {
      for (const part of newestVersionIn(output) ?? [])
        expect(output.match(/\d+/g).map(Number)).toContain(part);
      expect(wholeVersionIn(output) ?? '0').toMatch(/^\d+(\.\d+)*$/);
    }),
  );
});

it("Python's answer is found among a wrapper's lines, and is none if it is cut", () => {
  const answer = '\n/env/bin/python\n/env\n/base\n\n/home/.local\n\n.\n';
  const lines = fc.array(fc.lorem()).map((some) => some.map((line) => `${line}\n`).join(''));
  fc.assert(
    fc.property(lines, lines, fc.nat(answer.indexOf('/.local')), (before, after, cut) => {
      expect(parsePythonsAnswer(before + answer + after)?.path).toBe('/env/bin/python');
      expect(parsePythonsAnswer(before + answer.slice(0, cut))).toBeUndefined();
    }),
  );
});

it('a damaged shim leads to its program, or nowhere', () => {
  const real = join(programs({ lua: '' }), 'lua');
  // Only the manager is started: Karst knows no way to ask Lua itself.
  const shims = programs({ lua: '', mise: `echo ${real}` });
  vi.stubEnv('PATH', shims);
  const found = new Set();
  fc.assert(
    fc.property(damaged('#!/bin/sh\nexec $HOME/bin/mise x -- lua "$@"\n'), (text) => {
      writeFileSync(join(shims, 'lua'), text);
      found.add(behind(join(shims, 'lua'))?.path);
    }),
  );
  expect(found).toEqual(new Set([real, undefined]));
});

it("a failed bot's last words are one of its lines, and blame no toolchain that they do not name", () => {
  vi.stubEnv('PATH', programs({}));
  const stderr = "a.rb:3:in `go': no (NameError)\ngo.sh: 2: lua: not found\nexited with code 127";
  const blamed = (text: string) => toolchainBehind(text, { env: process.env })?.match(/"(.*?)"/)[1];
  expect(blamed(stderr)).toBe('lua');
  fc.assert(
    fc.property(damaged(stderr), (text) => {
      expect(text.split('\n').map((line) => line.trim())).toContain(lastWordsOf(text) ?? '');
      expect(text).toContain(blamed(text) ?? '');
    }),
  );
});
