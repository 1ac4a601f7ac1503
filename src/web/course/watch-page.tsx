import type { VNode } from 'preact';
import { InputError } from '../../core/errors.ts';
import { readReplay } from '../replay/files.ts';
import { ReplayViewer } from '../replay/viewer.tsx';
import { Button, Waiting } from '../shell/controls.tsx';
import { useLoaded, useTitle } from '../shell/hooks.ts';
import { href, type PageProps } from '../shell/router.ts';
import { fetchCourse } from './ask.ts';

const ROUTE_OF_A_REPLAY = /^(me|teacher)(\/[a-z-]+\/\d+)+$/;

/** `game` is the route of its replay. The address holds no secret, so it opens only for one who has the link. */
export const watchHref = (game: string): string => href(['course', 'watch'], { game });

export function WatchPage({ query }: Pick<PageProps, 'query'>): VNode {
  useTitle('Replay');
  const path = query.get('game') ?? '';
  const replay = useLoaded(async () => {
    if (!ROUTE_OF_A_REPLAY.test(path)) throw new InputError('This address names no game.');
    return readReplay('the replay', await (await fetchCourse(path)).blob());
  }, path);
  if (!replay) return <Waiting>Fetching the replay…</Waiting>;
  const home = href(['course', path.split('/')[0]!]);
  return (
    <ReplayViewer replay={replay} autoplay>
      <Button icon="left" onClick={() => (history.length > 1 ? history.back() : location.assign(home))}>
        Back
      </Button>
    </ReplayViewer>
  );
}
