import { z } from 'zod';
import { parseJsonFile } from '../../core/json.ts';
import type { SourceFile } from '../../core/text.ts';

export const MANIFEST = 'bot.json';
export const MANIFEST_BYTES = 64 * 1024;

const word = z
  .string()
  .refine((text) => !text.includes('\0'), 'a command cannot hold a NUL character')
  .refine(
    (text) => !/\uFFFD.*\.\w+$/.test(text),
    'a letter of this name cannot be read; save the file as UTF-8',
  );
const command = z
  .array(word)
  .min(1)
  .refine(([program]) => program !== '', 'the first word must name a program');

const schema = z.object({
  name: z.string().trim().min(1).max(200).optional(),
  run: command,
  build: command.nullish(),
});

export type Manifest = z.infer<typeof schema>;

export function parseManifest(file: SourceFile): Manifest {
  return parseJsonFile(file, schema);
}
