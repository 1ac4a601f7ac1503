import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { GameError, InputError, messageOf, quote } from '../../core/errors.ts';
import { ROUTES } from '../routes.ts';
import { Alert, Button, Waiting } from './controls.tsx';
import { useLoaded, useTitle } from './hooks.ts';
import { href, type Place, usePlace } from './router.ts';

export function App(): VNode {
  const place = usePlace();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (place.visit === 0) return;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href={href([])}>
          <img src="./icon.svg" alt="" width="28" height="28" />
          Karst
        </a>
        <nav aria-label="Main">
          {ROUTES.filter(({ menu }) => menu).map(({ name, menu }) => (
            <a key={name} href={href([name])} aria-current={name === place.name ? 'page' : undefined}>
              {menu}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <GuardedPage key={place.visit} place={place} />
      </main>
    </>
  );
}

/** A page may throw an InputError, such as for a bad address, to have its message shown. */
function GuardedPage({ place }: { readonly place: Place }): VNode {
  const [error]: [unknown, unknown] = useErrorBoundary((thrown: unknown) => {
    if (!(thrown instanceof InputError || thrown instanceof GameError)) console.error(thrown);
  });
  return error ? <Failure error={error} /> : <Page place={place} />;
}

function Page({ place: { name, args, query } }: { readonly place: Place }): VNode {
  const route = ROUTES.find((candidate) => candidate.name === name);
  if (!route) throw new InputError(`there is no page ${quote(name)}`);
  const module = useLoaded(route.load, route);
  return module ? <module.default args={args} query={query} /> : <Waiting>Lighting the lamp…</Waiting>;
}

function Failure({ error }: { readonly error: unknown }): VNode {
  useTitle('A dead end');
  return (
    <div class="page narrow stack">
      <h1>A dead end</h1>
      <Alert>{messageOf(error)}</Alert>
      <div class="row">
        <Button kind="primary" href={href([])}>
          Back to the games
        </Button>
      </div>
    </div>
  );
}
