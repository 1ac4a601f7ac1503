import type { Route } from './shell/router.ts';
import { serverOffers } from './shell/server.ts';

/** `#/NAME/ARG/ARG?QUERY` shows the default export of NAME's module, which is fetched on first use. */
export const ROUTES: readonly Route[] = [
  { name: '', menu: 'Games', load: () => import('./home/home-page.tsx') },
  { name: 'play', load: () => import('./play/play-page.tsx') },
  { name: 'replay', menu: 'Replays', load: () => import('./replay/replay-page.tsx') },
  { name: 'replays', load: () => import('./replay/batch-page.tsx') },
  { name: 'workbench', menu: 'Workbench', load: () => import('./workbench/workbench-page.tsx') },
  { name: 'online', load: () => import('./online/invite-page.tsx') },
  { name: 'room', load: () => import('./online/room-page.tsx') },
  { name: 'projector', load: () => import('./projector/projector-page.tsx') },
  {
    name: 'course',
    menu: serverOffers('course') ? 'Course' : undefined,
    load: () => import('./course/course-page.tsx'),
  },
  {
    name: 'tournament',
    menu: serverOffers('tournament') ? 'Tournament' : undefined,
    load: () => import('./tournament/tournament-page.tsx'),
  },
];
