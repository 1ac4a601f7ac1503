import { readFile, realpath } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { OFFERS_META, type Offer } from './messages.ts';

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  // Chromium sets style attributes itself when text is typed over a selection in the editor.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The workbench's worker alone may run text as code, and it gets no connections in return. */
const BENCH_WORKER_POLICY = "default-src 'none'; script-src 'self' blob:";

export function securityHeaders(path: string): Record<string, string> {
  const isBenchWorker = /^bench\.worker-[\w-]+\.js$/.test(basename(path));
  return {
    'Content-Security-Policy': isBenchWorker ? BENCH_WORKER_POLICY : PAGE_POLICY,
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}

/** Serves the files under `folder`, and nothing that a path or a link leads to outside it. */
export function serveAssets(folder: string, offers: readonly Offer[]): Handler {
  const meta = `<meta name="${OFFERS_META}" content="${offers.join(' ')}">`;
  return async (context) => {
    const path = context.req.path === '/' ? '/index.html' : context.req.path;
    const content = await readInside(folder, path);
    if (!content) return context.notFound();
    if (path === '/index.html') {
      return context.html(content.toString().replace('</head>', `${meta}</head>`));
    }
    return context.body(content, 200, {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      // The bundler names these files after their content.
      'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
  };
}

async function readInside(folder: string, path: string): Promise<Buffer<ArrayBuffer> | null> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    return file.startsWith(root + sep) ? await readFile(file) : null;
  } catch {
    return null;
  }
}
