import { Hono } from 'hono';
import { drawUrlSecret, isSecret } from '../system/secrets.ts';
import type { Address } from './origin-check.ts';
import { type Feature, openSite, type Site } from './site.ts';

/** The app with `routes` under `/api/PAGE/SECRET`. The site's URLs open `#/PAGE/SECRET`. */
export async function openSecretSite(
  address: Address,
  page: string,
  routes: Hono,
  more: Feature = {},
): Promise<Site> {
  const secret = drawUrlSecret();
  const guarded = new Hono()
    .use(`/${page}/:key/*`, async (context, next) =>
      isSecret(context.req.param('key'), secret) ? next() : context.notFound(),
    )
    .route(`/${page}/:key`, routes);
  const site = await openSite(address, [{ routes: guarded }, more]);
  const pageOf = (url: string): string => `${url}#/${page}/${secret}`;
  return { ...site, url: pageOf(site.url), networkUrls: site.networkUrls.map(pageOf) };
}
