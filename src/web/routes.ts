import type { Route } from './shell/router.ts';

/** `#/NAME/ARG/ARG?QUERY` shows the default export of NAME's module, which is fetched on first use. */
export const ROUTES: readonly Route[] = [
  { name: '', menu: 'Games', load: () => import('./home/home-page.tsx') },
  { name: 'play', load: () => import('./play/play-page.tsx') },
  { name: 'replay', menu: 'Replays', load: () => import('./replay/replay-page.tsx') },
];
