// Command lines and `#!` lines.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { damaged, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { splitCommand } from './command-line.ts';
import { respelt } from './file-spelling.ts';
import { scriptOf } from './shebang.ts';

describe.each(['linux', 'win32'])('a command line on %s', (platform) => {
  it('survives damage', () => {
    const folder = scratch({ 'lib/x.jar': '' });
    expectToSurviveDamage(`java -cp ".;Lib\\x.jar" --name='a b' "My Bot" py\\bot.py`, (line) => {
      const words = splitCommand(line, platform);
      expect(words[0]).not.toBe('');
      expect(respelt(words, folder)).toHaveLength(words.length);
    });
  });

  it('gives back the words that were quoted', () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[\w é'=;./-]*$/)), (words) => {
        const line = `run ${words.map((word) => `"${word}"`).join('  ')}`;
        expect(splitCommand(line, platform)).toEqual(['run', ...words]);
      }),
    );
  });
});

describe('a script', () => {
  it('with damage has words that can be started, and needs no second mending', () => {
    fc.assert(
      fc.property(damaged('#!/usr/bin/env -S bash -e\r\n./bot\r\n'), (text) => {
        const { runner, mended } = scriptOf('go.sh', Buffer.from(text));
        expect(runner.length).toBeGreaterThan(0);
        for (const word of runner) expect(word).toMatch(/^[^\s\0]+$/);
        if (mended) expect(scriptOf('go.sh', mended).mended).toBeUndefined();
      }),
      { numRuns: 1000 },
    );
  });

  it.each([
    ['#!\npython3 bot.py\n', ['bash']],
    ['#! \npython3 bot.py\n', ['bash']],
    ['#!/usr/bin/env\npython3 bot.py\n', ['bash']],
    ['#!/nowhere/sh -e\0 -x\n', ['sh', '-e']],
  ])('%j is run by %j', (text, runner) => {
    expect(scriptOf('go.sh', Buffer.from(text)).runner).toEqual(runner);
  });
});
