import { InputError } from '../../core/errors.ts';
import { OFFERS_META, type Offer } from '../../server/messages.ts';

export function metaOf(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** Whether the app came from a Karst server that has this. A static host has nothing. */
export function serverOffers(offer: Offer): boolean {
  return metaOf(OFFERS_META)?.split(' ').includes(offer) ?? false;
}

/** Asks a route under /api. Throws an InputError in the server's own words. */
export async function askServer<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new InputError('The server does not answer.');
  });
  if (response.ok) return response.json();
  const { error }: { error?: string } = await response.json().catch(() => ({}));
  throw new InputError(
    error ?? 'The server has nothing at this address. The link may be from an earlier run.',
  );
}
