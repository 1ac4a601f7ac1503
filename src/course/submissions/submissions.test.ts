import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { botIn, snapshotOf } from '../../../test/support/hand-ins.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { InputError } from '../../core/errors.ts';
import { SUBMISSION_LIMITS, sizeGuard } from '../../programs/bot-files.ts';
import { packBundle, unpackBundle } from '../../programs/bundle.ts';
import { storeSubmission, submissionFolder } from '../../programs/submission-store.ts';

describe('a submission', () => {
  it('is held to the limits', async () => {
    const path = join(scratch({ 'big.py': '' }), 'big.py');
    truncateSync(path, SUBMISSION_LIMITS.bytes + 1);
    await expect(snapshotOf(path)).rejects.toThrow('the limit for a submission is 64 MiB');
    const guard = sizeGuard(SUBMISSION_LIMITS);
    guard(SUBMISSION_LIMITS.bytes);
    for (let files = 1; files < SUBMISSION_LIMITS.files; files++) guard(0);
    expect(() => guard(0)).toThrow('too many files: the limit for a submission is 10,000');
  });

  it.each([
    [['../bot.py'], 'leads out'],
    [['a', 'a/b'], 'their names clash'],
  ])('keeps no bundle of %j', async (paths, cause) => {
    const bundle = packBundle(paths.map((name) => ({ name, kind: 'file', content: Buffer.from('x') })));
    await expect(storeSubmission(async () => unpackBundle(bundle))).rejects.toThrow(cause);
  });
});

describe.skipIf(lacksProgram('zip'))('a zip', () => {
  /** `edit` changes the archive's bytes, to make what no zip tool would. */
  function zipOf(
    files: Record<string, string | Buffer>,
    edit = (bytes: string) => bytes,
    ...flags: string[]
  ) {
    const path = join(scratch(), 'bot.zip');
    execFileSync('zip', ['-qrDX', ...flags, path, '.'], { cwd: scratch(files) });
    writeFileSync(path, edit(readFileSync(path, 'latin1')), 'latin1');
    return path;
  }
  const renaming = (from: string, to: string) => (bytes: string) => bytes.replaceAll(from, to);

  it('gives what its folder gives, less litter and links', async () => {
    const folder = scratch({
      'bot.py': 'print()',
      'lib/né.py': '',
      'lib/.DS_Store': '',
      '__MACOSX/._bot.py': '',
    });
    symlinkSync(join(scratch({ 'rival.py': '' }), 'rival.py'), join(folder, 'link.py'));
    const path = join(scratch(), 'bot.ZIP');
    execFileSync('zip', ['-qry', path, '.'], { cwd: folder });
    const snapshot = await snapshotOf(path);
    expect(snapshot).toEqual(await snapshotOf(folder));
    expect(readdirSync(await submissionFolder(snapshot.hash), { recursive: true }).sort()).toEqual([
      'bot.py',
      'lib',
      'lib/né.py',
    ]);
  });

  it('reads names in the code page that Windows Explorer writes', async () => {
    expect(await botIn(zipOf({ 'JosX.py': '' }, renaming('JosX', 'Jos\x82')))).toEqual({ 'José.py': '' });
  });

  it("reads PowerShell's backslashes", async () => {
    expect(await botIn(zipOf({ 'lib/a.py': '' }, renaming('lib/a', 'lib\\a')))).toEqual({ 'lib/a.py': '' });
  });

  it.each(['../', '..\\', '/x/', 'C:/'])('is refused with a path that starts with %s', async (start) => {
    await expect(snapshotOf(zipOf({ 'up/bot.py': '' }, renaming('up/', start)))).rejects.toThrow('leads out');
  });

  it('is refused when it is too large, lies about its size, is damaged or is locked', async () => {
    const files = { 'zeros.py': Buffer.alloc(0x01_02_03) };
    const stating = (size: string) => renaming('\x03\x02\x01\x00', size);
    await expect(snapshotOf(zipOf(files, stating('\x01\x00\x00\x04')))).rejects.toThrow('64 MiB');
    await expect(snapshotOf(zipOf(files, stating('\x10\x00\x00\x00')))).rejects.toThrow('too many bytes');
    await expect(snapshotOf(zipOf({ 'a.py': 'print' }, renaming('print', 'prinT')))).rejects.toThrow(
      '"a.py" is damaged',
    );
    await expect(snapshotOf(zipOf(files, undefined, '-P', 'word'))).rejects.toThrow('needs a password');
  });

  it('gives files or a named error, whichever bytes are changed', async () => {
    const path = zipOf({ 'bot.py': 'print(1)\n'.repeat(20), 'lib/a.py': 'x' });
    const whole = readFileSync(path);
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat(whole.length - 1)), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const bytes = Buffer.from(whole);
        for (const [at, value] of changes) bytes[at] = value;
        writeFileSync(path, bytes);
        await snapshotOf(path).catch((error) => expect(error).toBeInstanceOf(InputError));
      }),
      { numRuns: 200 },
    );
  });
});
