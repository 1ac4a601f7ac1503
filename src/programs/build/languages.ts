import { extname } from 'node:path';

export type Language = 'module' | 'python' | 'java' | 'cpp';

const BY_EXTENSION: Readonly<Record<string, Language>> = {
  '.ts': 'module',
  '.mts': 'module',
  '.js': 'module',
  '.mjs': 'module',
  '.cjs': 'module',
  '.py': 'python',
  '.java': 'java',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
};

export const SOURCE_KINDS = '.ts, .js, .mjs, .py, .java or .cpp';

export function languageOf(file: string): Language | undefined {
  return /\.d\.m?ts$/i.test(file) ? undefined : BY_EXTENSION[extname(file).toLowerCase()];
}
