import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export interface PageProps {
  /** The parts of the path after the page's name. */
  readonly args: readonly string[];
  readonly query: URLSearchParams;
}

export interface Route {
  readonly name: string;
  /** The page's label in the menu, if it has a place there. */
  readonly menu?: string;
  load(): Promise<{ default: ComponentType<PageProps> }>;
}

export interface Place extends PageProps {
  readonly name: string;
  /** Rises with each navigation, so that the page starts afresh. */
  readonly visit: number;
}

type Query = Readonly<Record<string, string>> | URLSearchParams;

/** A link within the app: `href(['play', 'hunt'], { seed: '7' })`. */
export function href(path: readonly string[], query: Query = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${path.map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

export function navigate(link: string): void {
  if (location.hash === link) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = link;
}

/** Changes the address bar and leaves the page as it is. */
export function rewriteAddress(link: string): void {
  history.replaceState(history.state, '', link);
}

function currentPlace(visit: number): Place {
  const [path = '', ...search] = location.hash.replace(/^#\/?/, '').split('?');
  const [name = '', ...args] = path.split('/').filter(Boolean).map(decodePart);
  return { name, args, query: new URLSearchParams(search.join('?')), visit };
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function usePlace(): Place {
  const [place, setPlace] = useState(() => currentPlace(0));
  useEffect(() => {
    const follow = (): void => setPlace(({ visit }) => currentPlace(visit + 1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return place;
}
