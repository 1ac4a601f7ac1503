import { InputError } from '../../core/errors.ts';
import { OFFERS_META, type Offer } from '../../server/messages.ts';

/** Whether the app came from a Karst server that has this. A static host has nothing. */
export function serverOffers(offer: Offer): boolean {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${OFFERS_META}"]`);
  return meta?.content.split(' ').includes(offer) ?? false;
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
