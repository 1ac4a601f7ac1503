import { createScratch } from './scratch.mjs';
import { GAVE_UP, startShell } from './shell.mjs';
import { watchFiles } from './stored-files.mjs';
import { playInTerminal } from './terminal.mjs';

/**
 * Runs a case with one checkout. The recording maps the name of each part to its text, as in
 * `2. karst list -> stdout` or `3. karst new hunt bot --lang ts -> file bot/bot.ts`.
 */
export async function record({ files = {}, steps }, checkout, release) {
  const scratch = await createScratch(files, checkout, release);
  const changedFiles = watchFiles(scratch);
  const recording = {};
  const keep = (title, parts) => {
    for (const [part, text] of Object.entries(parts)) recording[`${title} -> ${part}`] = scratch.mask(text);
  };

  const servers = [];
  try {
    for (const [index, step] of steps.entries()) {
      const title = `${index + 1}. ${step.terminal ?? step.server ?? step}`;
      if (step.terminal) keep(title, await playInTerminal(step, scratch));
      else if (step.server) {
        const shell = startShell(`exec ${step.server}`, scratch);
        servers.unshift({ ...step, title, shell });
        if (!(await shell.prints(step.ready))) keep(title, { start: GAVE_UP });
      } else keep(title, await startShell(step, scratch).finish());
      keep(title, changedFiles());
    }
  } finally {
    for (const { server, done, title, shell } of servers) {
      if (done && !(await shell.prints(done))) keep(title, { end: GAVE_UP });
      const output = await shell.interrupt();
      if (server.startsWith('karst')) keep(title, { ...output, ...changedFiles() });
    }
    scratch.remove();
  }
  return recording;
}
