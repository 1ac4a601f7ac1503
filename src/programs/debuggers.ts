import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, win32 } from 'node:path';
import type { RunSettings } from '../core/settings.ts';
import { writeFile } from '../system/files.ts';
import { packageFile } from '../system/paths.ts';
import type { Launch } from './process/launch.ts';

export type DebugSettings = Pick<RunSettings, 'prompt' | 'inspectPort'>;

/** For a student's own run of a bot that is not confined. Any program may start Python or Node, so all get this. */
export function withDebuggers(launch: Launch, { prompt, inspectPort }: DebugSettings): Launch {
  const added = (name: string, value: string, separator: string): Record<string, string> => ({
    [name]: [launch.env[name] ?? process.env[name], value].filter(Boolean).join(separator),
  });
  const env = {
    ...launch.env,
    ...added('PYTHONPATH', packageFile('kits', 'debug'), delimiter),
    ...(prompt !== undefined && { KARST_PROMPT: prompt, KARST_PASS_OVER: signOf(prompt) }),
    ...(inspectPort !== undefined && {
      ...added('NODE_OPTIONS', `--inspect-brk=127.0.0.1:${inspectPort}`, ' '),
      JITI_SOURCE_MAPS: 'true',
    }),
  };
  return { ...launch, env };
}

/** Python's debugger stops nowhere while this file is there. Unlike a message, it cannot come later than the turn. */
function signOf(prompt: string): string {
  return join(tmpdir(), `${win32.basename(prompt)}.earlier`);
}

export function passOverBreakpoints(prompt: string, isOn: boolean): void {
  if (isOn) writeFile(signOf(prompt), '', { flag: 'wx' });
  else rmSync(signOf(prompt), { force: true });
}
