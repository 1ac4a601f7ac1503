// What browser tests and benchmarks share. It does not need the test runner.
import { createRequire } from 'node:module';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { programPath } from './needs.ts';

// Required, as it does not survive being bundled into a benchmark.
const { chromium } = createRequire(import.meta.url)('playwright-core');

/** The shell is the same engine with no window around it, and takes an eighth less time. */
export const CHROMIUM =
  process.env.KARST_CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map(programPath).find(Boolean);

/** Every new context would draw the address bar's two pop-ups as pages and start a spare renderer, for a second of CPU. */
const UNSEEN = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Chromium heeds only the last `--disable-features`, so ours repeats what Playwright's has for it on Linux and macOS. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export function launchChromium() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNSEEN]}`,
    ],
  });
}

const BASE = '/some/folder/';

/** Serves a folder, and `files` by name beside it, under a path on loopback. */
export function serveStatically(root: string, files: Map<string, string>) {
  const app = new Hono()
    .get(`${BASE}:name`, (context, next) => {
      const text = files.get(context.req.param('name'));
      return text === undefined ? next() : context.text(text);
    })
    .use(`${BASE}*`, serveStatic({ root, rewriteRequestPath: (path) => path.slice(BASE.length - 1) }));
  return new Promise<{ url: string; close(): void }>((listening) => {
    const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
      listening({ url: `http://127.0.0.1:${port}${BASE}`, close: () => void server.close() }),
    );
  });
}
