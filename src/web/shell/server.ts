import { InputError } from '../../core/errors.ts';
import { OFFERS_META, type Offer } from '../../server/messages.ts';

export function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** Whether the app came from a Karst server that has this. A static host has nothing. */
export function serverOffers(offer: Offer): boolean {
  return metaOf(OFFERS_META)?.split(' ').includes(offer) ?? false;
}

/** What the server said in place of an answer. The status is 0 if it said nothing. */
export class ServerError extends InputError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Asks a route under /api. Throws a ServerError in the server's own words. */
export async function fetchFromServer(path: string, request?: RequestInit): Promise<Response> {
  const silence = 'The server does not answer.';
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new ServerError(0, silence);
  });
  if (response.ok) return response;
  const { status } = response;
  const { error }: { error?: string } = await response.json().catch(() => ({}));
  if (error !== undefined) throw new ServerError(status, error);
  // The rest are a proxy's, or for a route that is not there.
  if (status >= 500) throw new ServerError(0, silence);
  const nothing = 'The server has nothing at this address. The link may be from an earlier run.';
  throw new ServerError(status, status === 413 ? 'That is too large for the server.' : nothing);
}

export async function askServer<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  return (await fetchFromServer(path, request)).json();
}
