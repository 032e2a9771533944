import ipaddr from 'ipaddr.js';
import type * as z from 'zod';
import { scalar } from './values.ts';

const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|lan|internal|home\.arpa|local\.hass\.io)$/;
const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal'];

/** Credentials and queries are refused, because these URLs are shown in logs and answers. */
function readHttpUrl(value: string): URL | undefined {
  const url = /^https?:\/\//i.test(value) ? URL.parse(value) : null;
  return url && !url.username && !url.password && !url.search ? url : undefined;
}

function withoutTrailingSlash(url: URL): string {
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function isLocal({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) ? LOCAL_RANGES.includes(ipaddr.process(host).range()) : LOCAL_NAME.test(host);
}

/** A server's base URL. `surplus` is an ending that people copy along with it. */
export function baseUrl(example: string, surplus = /$/): z.ZodType<string> {
  return scalar(`an http:// or https:// URL with no credentials or query, such as ${example}`, (value) => {
    const url = readHttpUrl(value);
    if (!url) return undefined;
    url.pathname = url.pathname.replace(surplus, '');
    return withoutTrailingSlash(url);
  });
}

export const publicUrl = scalar(
  'an https:// URL with no credentials or query, such as https://emby-mcp.example.com (http:// only for a local name or address)',
  (value) => {
    const url = readHttpUrl(value);
    return url && (url.protocol === 'https:' || isLocal(url)) ? withoutTrailingSlash(url) : undefined;
  },
);

/** As a browser would send it. `URL.origin` will not do: it is "null" for the schemes of extensions and desktop apps. */
export const origin = scalar('an origin with no wildcard, such as https://chat.example.com', (value) => {
  const url = URL.parse(value);
  return url?.host && !url.host.includes('*') ? `${url.protocol}//${url.host}`.toLowerCase() : undefined;
});
