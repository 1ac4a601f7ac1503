import { delimiter } from 'node:path';
import type { RunSettings } from '../core/settings.ts';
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
    ...(prompt !== undefined && { KARST_PROMPT: prompt }),
    ...(inspectPort !== undefined && {
      ...added('NODE_OPTIONS', `--inspect-brk=127.0.0.1:${inspectPort}`, ' '),
      JITI_SOURCE_MAPS: 'true',
    }),
  };
  return { ...launch, env };
}
