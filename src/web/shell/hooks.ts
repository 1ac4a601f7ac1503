import { useEffect, useRef, useState } from 'preact/hooks';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Karst` : 'Karst';
  }, [title]);
}

/** What `load` gives, undefined until then. A failure is thrown on to the page's error screen. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Value | undefined {
  const [result, setResult] = useState<{ key: unknown; value?: Value; error?: unknown }>();
  const latestLoad = useLatest(load);
  useEffect(() => {
    let isWanted = true;
    latestLoad.current().then(
      (value) => isWanted && setResult({ key, value }),
      (error: unknown) => isWanted && setResult({ key, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  if (!result || result.key !== key) return undefined;
  if ('error' in result) throw result.error;
  return result.value;
}

/** For listeners and timers that outlive a render and must see the newest value. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** For a component that shows an object which changes in place. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/**
 * Takes files that are dropped anywhere on the page, before the browser could leave to show them or an editor could
 * paste them in. True while they are dragged over it.
 */
export function useDrop(take: (dropped: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useLatest(take);
  useEffect(() => {
    const listening = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') latest.current(event.dataTransfer);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, hear, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
  return isOver;
}

/** Of several, the first. */
export function useDroppedFile(take: (file: File) => void): void {
  useDrop(({ files }) => files[0] && take(files[0]));
}
