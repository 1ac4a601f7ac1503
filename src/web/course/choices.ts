import { useState } from 'preact/hooks';
import { href, rewriteAddress } from '../shell/router.ts';

export interface Choices {
  numberOf(key: string): number | undefined;
  choose(key: string, value: number | string | undefined): void;
  readonly query: URLSearchParams;
}

/** What is chosen on a page stands in its address, so that the way back from a replay leads to the same. */
export function useChoices(page: string, first: URLSearchParams): Choices {
  const [query, setQuery] = useState(first);
  return {
    query,
    numberOf: (key) => Number(query.get(key)) || undefined,
    choose(key, value) {
      const next = new URLSearchParams(query);
      if (value === undefined) next.delete(key);
      else next.set(key, String(value));
      setQuery(next);
      rewriteAddress(href(['course', page], next));
    },
  };
}
