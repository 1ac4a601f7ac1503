import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { InputError, MachineError } from '../core/errors.ts';
import { plural } from '../core/text.ts';
import { tooLargeToHandIn } from '../core/upload-size.ts';
import type { StudentView, VersionView } from '../course/ladder/views/types.ts';
import { someNames } from '../course/reporter.ts';
import { packUpload } from '../course/submissions/pack-upload.ts';
import { CourseClient } from '../server/course/client.ts';
import { notify } from '../system/notify.ts';
import { drawSecret } from '../system/secrets.ts';
import { addFlags, always, type FlagValues, shared, word } from './flags.ts';
import { printCheck } from './report/hand-in-check.ts';
import { printJson } from './report/json.ts';

const POLL_MS = 400;
/** Someone who waits hears this often that the check has yet to end. */
const REMIND_MS = 20_000;

const FLAGS = {
  to: always(word('--to <link>', 'the personal link from your teacher, in quotes').env('KARST_LINK')),
  ...shared('json'),
};

export function define(command: Command): void {
  addFlags(command.argument('<bot>', 'a file, a folder or an archive'), FLAGS).action(submit);
}

async function submit(path: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const client = new CourseClient(flags.to, notify);
  const me = await client.ask<StudentView>('');
  const { name, content, files, remarks } = await packUpload(path, {
    game: me.course.game,
    hasKit: me.hasKit,
  });
  if (me.refusal !== null) throw new MachineError(`nothing was handed in. ${me.refusal}`);
  if (content.length > me.uploadBytes)
    throw new MachineError(`nothing was handed in. ${tooLargeToHandIn(files, me.uploadBytes)}`);
  for (const line of remarks) notify(line);
  const upload = {
    method: 'POST',
    body: new Uint8Array(content),
    headers: { 'Idempotency-Key': drawSecret() },
  };
  let version = await client.ask<VersionView>(`/hand-ins?${new URLSearchParams({ name })}`, upload);
  notify(
    `Handed in ${someNames(files.map((file) => file.name))} as version ${version.version} of ${me.name}, for ${me.course.title}.`,
  );
  for (let saidAt = performance.now(); version.state === 'waiting' || version.state === 'checking'; ) {
    if (performance.now() - saidAt >= REMIND_MS) {
      saidAt = performance.now();
      const where =
        version.state === 'waiting' && version.ahead > 0
          ? `It waits behind ${plural(version.ahead, 'other')}`
          : 'It is being checked';
      notify(`${where}. It is stored, so you may leave with Ctrl-C and see the check at your link.`);
    }
    await sleep(POLL_MS);
    version = await client.ask<VersionView>(`/hand-ins/${version.version}`).catch((error: unknown) => {
      if (error instanceof Error && !(error instanceof InputError))
        error.message += '. The hand-in is stored, and your link will show its check';
      throw error;
    });
  }
  process.stdout.write(flags.json ? printJson(version, 2) : printCheck(version));
  if (version.state !== 'accepted') process.exitCode = 1;
}
