import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import { useLatest } from '../shell/hooks.ts';
import { fetchFromServer, ServerError } from '../shell/server.ts';
import { secretOf } from './links.ts';

/** A route under /api/course. One of `me` or `teacher` gets that link's secret. */
export function fetchCourse(path: string, request: RequestInit = {}): Promise<Response> {
  const role = (['me', 'teacher'] as const).find((one) => path.split(/[/?]/)[0] === one);
  const headers = { ...request.headers, ...(role && { Authorization: `Bearer ${secretOf(role)}` }) };
  return fetchFromServer(path === '' ? 'course' : `course/${path}`, { ...request, headers });
}

export async function ask<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  return (await fetchCourse(path, request)).json();
}

export function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  return ask(path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json' },
  });
}

export interface Asked<Answer> {
  /** The last answer for this path. */
  readonly value?: Answer;
  readonly trouble?: ServerError;
  refresh(): void;
}

const RETRY_MS = 2000;
export const POLL_MS = { quick: 700, usual: 5000, slow: 15_000 } as const;

/** Asks at once, when `key` changes, and again after as many ms as `every` gives. A hidden tab waits. */
export function useAsked<Answer>(
  path: string | undefined,
  every: (value: Answer) => number | undefined = () => undefined,
  key: unknown = undefined,
): Asked<Answer> {
  const [state, setState] = useState<{ path?: string; value?: Answer; trouble?: ServerError }>({});
  const [refreshes, setRefreshes] = useState(0);
  const latestEvery = useLatest(every);
  useEffect(() => {
    if (path === undefined) return;
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const later = (ms: number | undefined): void => {
      if (ms !== undefined) timer = setTimeout(() => (document.hidden ? later(POLL_MS.quick) : poll()), ms);
    };
    const poll = async (): Promise<void> => {
      try {
        const value = await ask<Answer>(path);
        if (leaving.signal.aborted) return;
        setState({ path, value });
        later(latestEvery.current(value));
      } catch (error) {
        if (leaving.signal.aborted) return;
        const trouble = error instanceof ServerError ? error : new ServerError(0, messageOf(error));
        // What a link has lost the right to see goes from the page.
        setState((last) => ({
          path,
          trouble,
          value: last.path === path && trouble.status !== 401 ? last.value : undefined,
        }));
        if (trouble.status === 0 || trouble.status === 429 || trouble.status >= 500) later(RETRY_MS);
      }
    };
    void poll();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [path, key, refreshes]);
  return { ...(state.path === path && state), refresh: () => setRefreshes((count) => count + 1) };
}

interface Action {
  readonly isBusy: boolean;
  readonly error?: string;
  run(work: () => Promise<unknown>): void;
}

/** For buttons that ask the server to do something. `onDone` follows each try. */
export function useAction(onDone: () => void = () => {}): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work()
      .then(
        () => setState({ isBusy: false }),
        (error: unknown) => setState({ isBusy: false, error: messageOf(error) }),
      )
      .finally(onDone);
  };
  return { ...state, run };
}
