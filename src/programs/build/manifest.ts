import { basename } from 'node:path';
import { z } from 'zod';
import { checkJson, parseJson, parseJsonFile } from '../../core/json.ts';
import type { SourceFile } from '../../core/text.ts';
import { readSourceFile } from '../../system/files.ts';

export const MANIFEST = 'bot.json';
const MANIFEST_BYTES = 64 * 1024;

export const isManifest = (path: string): boolean => basename(path).toLowerCase() === MANIFEST;

export const readManifestFile = (path: string): SourceFile =>
  readSourceFile(path, MANIFEST_BYTES, `a ${MANIFEST}`);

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

const WEBSOCKET = /^\s*(ws|web[ -]?sockets?)\s*$/i;

const clientsSchema = schema.extend({
  protocol: z.string().regex(WEBSOCKET, 'a command for each role needs "protocol": "websocket"').optional(),
  run: command.optional(),
  tunneler: command.optional(),
  detector: command.optional(),
  port: z.int().min(1024).max(65_535).optional(),
});

export type ClientsManifest = z.infer<typeof clientsSchema>;

/** For clients of the Dig That protocol. Undefined where it is the manifest of an ordinary bot. */
export function parseClientsManifest(file: SourceFile): ClientsManifest | undefined {
  const entries = Object.entries(parseJson(file) ?? {});
  const fields = Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
  const hasRoles = !('run' in fields) && ('tunneler' in fields || 'detector' in fields);
  const saysSo = typeof fields.protocol === 'string' && WEBSOCKET.test(fields.protocol);
  return hasRoles || saysSo ? checkJson(file, fields, clientsSchema) : undefined;
}

export type Manifest = z.infer<typeof schema>;

export function parseManifest(file: SourceFile): Manifest {
  return parseJsonFile(file, schema);
}
