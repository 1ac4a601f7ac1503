import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

export interface Address {
  readonly host: string;
  /** 0 is any free port. */
  readonly port: number;
  /** Further names that the server goes by, as behind a proxy. */
  readonly allowHost?: readonly string[];
  /** One more such name, which may change while the server runs. */
  publicHost?(): string | undefined;
}

/** Why a request is turned away, or null to let it in. */
type OriginCheck = (headers: IncomingHttpHeaders) => string | null;

export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/**
 * Keeps other sites' pages out. The Host check stops a name that was pointed at this machine (DNS rebinding),
 * which a bare address cannot be; the Origin check stops a page elsewhere from opening a socket.
 */
export function createOriginCheck({ host, allowHost = [], publicHost }: Address): OriginCheck {
  const lowered = (names: readonly string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()));
  const machine = isWildcard(host) ? [hostname(), `${hostname()}.local`] : [];
  const names = lowered(['localhost', host, ...machine]);

  return (headers) => {
    const proxies = lowered([allowHost, publicHost?.() ?? []].flat());
    const asked = /^[\w.:[\]-]+$/.test(headers.host ?? '') ? URL.parse(`http://${headers.host}`) : null;
    if (
      !asked ||
      !(
        names.has(asked.hostname) ||
        proxies.has(asked.hostname) ||
        isIP(asked.hostname.replace(/^\[|\]$/g, ''))
      )
    ) {
      const remedy = publicHost ? 'The `url` in course.yaml' : '`karst serve --allow-host NAME`';
      return `This server does not go by that name. ${remedy} adds one.`;
    }
    if (headers.origin === undefined) return null;
    const origin = URL.parse(headers.origin);
    return origin && (origin.host === asked.host || proxies.has(origin.hostname))
      ? null
      : 'Pages of other sites may not use this server.';
  };
}
