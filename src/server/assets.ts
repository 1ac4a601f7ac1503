import { readFile, realpath } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Handler, Hono, type MiddlewareHandler } from 'hono';
import { html } from 'hono/html';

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

/** The workbench's worker alone may run text as code, and it can fetch only the blobs that it is given. */
const BENCH_WORKER_POLICY =
  "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; connect-src blob:";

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

/** Serves the files under `folder`, and nothing that a link leads to outside it. `metas` go into the page's head. */
export function serveAssets(folder: string, metas: Readonly<Record<string, string>>): Hono {
  const head = Object.entries(metas).map(
    ([name, content]) => html`<meta name="${name}" content="${content}">`,
  );
  const page: Handler = async (context) => {
    const text = await readFile(join(folder, 'index.html'), 'utf8');
    return context.html(text.replace('</head>', (end) => head.join('') + end));
  };
  const inside: MiddlewareHandler = async (context, next) => {
    const { path } = context.req;
    const file = await realpath(join(folder, path)).catch(() => '');
    if (!file.startsWith((await realpath(folder)) + sep)) return context.notFound();
    await next();
    // The bundler names these files after their content.
    if (context.res.ok)
      context.header(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
  };
  return new Hono().on('GET', ['/', '/index.html'], page).get('*', inside, serveStatic({ root: folder }));
}
