/** Our routes, relative to `public_url`. */
export const PATHS = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
  approval: '/oauth/approve',
  connections: '/connections',
} as const;

const STARTS_WITH_ROUTE = /^\/(?:mcp|call|tools|healthz?|oauth|connections|\.well-known)(?:[/?]|$)/;

/** What every token is for. */
export function resourceAt(publicUrl: string): string {
  return `${publicUrl}/mcp`;
}

/** This server as the outside sees it. Every URL that we hand out comes from here, never from a request's headers. */
export class Site {
  readonly origin: string;
  /** Empty, or the path of `public_url`. */
  readonly base: string;
  readonly resource: string;

  constructor(readonly url: string) {
    this.origin = new URL(url).origin;
    this.base = url.slice(this.origin.length);
    this.resource = resourceAt(url);
  }

  /** Some proxies pass the path of `public_url` on, and some take it off. */
  withoutBase(target: string): string {
    const rest = target.slice(this.base.length);
    return target.startsWith(this.base) && STARTS_WITH_ROUTE.test(rest) ? rest : target;
  }

  /** A query such as `?toolsets=voice` only narrows the resource, so it names the same one. */
  isResource(indicator: unknown): boolean {
    const url = typeof indicator === 'string' ? URL.parse(indicator) : null;
    return url !== null && url.hash === '' && url.origin + url.pathname.replace(/\/$/, '') === this.resource;
  }
}
