import { EventEmitter, once } from 'node:events';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Snapshot } from './dig/snapshot.ts';
import type { Projection } from './messages.ts';
import type { Address } from './origin-check.ts';
import { openSecretSite } from './secret-site.ts';
import type { Site } from './site.ts';

const RESULTS_KEPT = 12;

/** The live game of a Dig server, for the class's screen. */
export class Projector {
  private live: { readonly snapshot: Snapshot; readonly at: number } | undefined;
  private finished: Snapshot | undefined;
  private results: Projection['results'] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private revision = 0;

  show(snapshot: Snapshot): void {
    const { game, names, result } = snapshot;
    if (result) {
      this.results = [{ game, names, result }, ...this.results].slice(0, RESULTS_KEPT);
      this.finished = snapshot;
    }
    this.live = { snapshot, at: performance.now() };
    this.revision++;
    this.changes.emit('change');
  }

  /** The site's `url` carries the secret. */
  serve(address: Address): Promise<Site> {
    const routes = new Hono().get('/', (context) =>
      streamSSE(context, async (stream) => {
        const left = new AbortController();
        stream.onAbort(() => left.abort());
        // Only ever the newest state is sent, so a slow screen skips some and nothing piles up.
        for (let sent = 0; !left.signal.aborted; ) {
          if (sent === this.revision) {
            await once(this.changes, 'change', { signal: left.signal }).catch(() => {});
          } else {
            sent = this.revision;
            await stream.writeSSE({ data: JSON.stringify(this.projection()) });
          }
        }
      }),
    );
    return openSecretSite(address, 'projector', routes);
  }

  private projection(): Projection {
    const { snapshot, at } = this.live!;
    return { snapshot, ageMs: performance.now() - at, finished: this.finished, results: this.results };
  }
}
