import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { Failure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';

export interface GuardOptions {
  settings: Pick<Settings, 'add_on' | 'restrict_to_localhost' | 'remote_clients' | 'allowed_origins'>;
  listener: 'main' | 'remote';
  /** The names and addresses by which this machine is rightly called. */
  ownHosts: () => readonly string[];
}

export interface GuardedRequest {
  /** The socket's own peer, never an address taken from a header. */
  peer: string | undefined;
  headers: IncomingHttpHeaders;
}

/** Says whose credentials a request runs on: the stored ones, or those in its Authorization header, yet unchecked. */
export type Guard = (request: GuardedRequest) => 'stored' | 'own';

/** The Supervisor's `hassio` network. Outside an add-on these ranges may be anybody's. */
const HASSIO_NETWORKS = { hassio: [ipaddr.parseCIDR('172.30.32.0/23'), ipaddr.parseCIDR('fd0c:ac1e:2100::/48')] };
const HASSIO_DOMAIN = '.local.hass.io';

const RELAY_HEADER = /^(?:forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|x-ingress-path)$/;

const SEND_CREDENTIALS =
  'Send an Authorization header: Basic with an Emby user name and password, or Bearer with an Emby token or API key.';

export function createGuard({ settings, listener, ownHosts }: GuardOptions): Guard {
  const restricted = settings.restrict_to_localhost;
  const offersStored = restricted && listener === 'main';

  return ({ peer = '', headers }) => {
    if (restricted && listener === 'remote' && !settings.remote_clients) {
      throw new Failure('forbidden', 'This port is closed to clients. Turn on the remote_clients option to open it.');
    }
    if (offersStored && !isTrusted(peer, settings.add_on)) {
      const remedy = settings.add_on ? 'Turn on remote_clients and use the remote port' : 'Turn it off';
      throw new Failure(
        'forbidden',
        `Only this machine may connect while restrict_to_localhost is on. ${remedy} to let in clients that have their own Emby credentials.`,
      );
    }
    // Sec-Fetch-Mode would be no sign of a browser: Node's fetch sends it too.
    const fromBrowser = headers.origin !== undefined || headers['sec-fetch-site'] !== undefined;
    if (fromBrowser && !settings.allowed_origins.includes(String(headers.origin).toLowerCase())) {
      throw new Failure('forbidden', 'A web page may call this server only if its origin is in allowed_origins.');
    }
    if (headers.authorization !== undefined) return 'own';

    if (offersStored) {
      if (Object.keys(headers).some((name) => RELAY_HEADER.test(name))) {
        throw new Failure(
          'forbidden',
          `A request through a proxy cannot use the stored credentials. ${SEND_CREDENTIALS}`,
        );
      }
      if (!isOwnHost(headers.host ?? '', ownHosts)) {
        throw new Failure(
          'forbidden',
          `The stored credentials are only for requests to this server's own host name or address. Use that in the URL. Otherwise: ${SEND_CREDENTIALS}`,
        );
      }
      if (!fromBrowser) return 'stored';
    }
    throw new Failure('unauthorized', SEND_CREDENTIALS);
  };
}

/** This machine's names and addresses. It asks the operating system, so keep the answer rather than ask per request. */
export function localHostNames(): string[] {
  const name = hostname().toLowerCase();
  const bareName = name.endsWith(HASSIO_DOMAIN) ? name.slice(0, -HASSIO_DOMAIN.length) : name;
  const addresses = Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address));
  return [bareName, bareName + HASSIO_DOMAIN, 'localhost', ...addresses];
}

/** Unwraps `::ffff:a.b.c.d`. Node's stricter check comes first, since ipaddr.js also takes `127.1` and `0x7f000001`. */
function parseAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  // ipaddr.js reads the obsolete `::a.b.c.d` as IPv4, but such a peer came over IPv6.
  const isObsoleteForm = /^::\d+\./.test(text);
  return isIP(text) && !isObsoleteForm && ipaddr.isValid(text) ? ipaddr.process(text) : undefined;
}

function isTrusted(peer: string, addOn: boolean): boolean {
  const address = parseAddress(peer);
  if (!address) return false;
  return address.range() === 'loopback' || (addOn && ipaddr.subnetMatch(address, HASSIO_NETWORKS) === 'hassio');
}

function canonicalHost(host: string): string {
  return parseAddress(host)?.toString() ?? host.toLowerCase().replace(/\.$/, '');
}

/** A page whose DNS name was rebound to our address still carries that name in Host. */
function isOwnHost(header: string, ownHosts: () => readonly string[]): boolean {
  const [, ipv6, name] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/i.exec(header) ?? [];
  const given = ipv6 ?? name;
  if (given === undefined) return false;
  const host = canonicalHost(given);
  if (host === 'localhost' || parseAddress(host)?.range() === 'loopback') return true;
  return ownHosts().some((own) => canonicalHost(own) === host);
}
