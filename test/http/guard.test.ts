import { hostname } from 'node:os';
import fc from 'fast-check';
import Fastify from 'fastify';
import { describe, expect, test } from 'vitest';
import { createGuard, localHostNames } from '../../emby-mcp/src/http/guard.ts';
import { FAILURE_STATUS } from '../../emby-mcp/src/runtime/failure.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';

const CORE = '172.30.32.1';
const LAN = '192.168.1.50';
const LISTED = 'https://chat.example.com';
const OWN_HOSTS = ['abcd1234-emby-mcp', 'abcd1234-emby-mcp.local.hass.io', '172.30.33.7', 'fd0c:ac1e:2100::7'];
const CREDENTIALS = { authorization: 'Bearer token' };
const RELAY_HEADERS = [
  ...['Forwarded', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Forwarded-Proto'],
  ...['X-Real-IP', 'CF-Connecting-IP', 'Via', 'X-Ingress-Path'],
];

function guardFor({ listener = 'main', addOn = true, ...options }) {
  const settings = parseSettings({ allowed_origins: LISTED, ...options }, { addOn });
  return createGuard({ settings, listener, ownHosts: () => OWN_HOSTS });
}

/** An app that answers with the guard's decision, or the status of its refusal. */
function guarded(setUp = {}) {
  const guard = guardFor(setUp);
  const app = Fastify();
  app.setErrorHandler((error, _, reply) => reply.code(FAILURE_STATUS[error.code] ?? 500).send(error.message));
  app.post('/call', (request) => guard({ peer: request.socket.remoteAddress, headers: request.headers }));
  return async (remoteAddress, headers = {}) => {
    const reply = await app.inject({
      method: 'POST',
      url: '/call',
      remoteAddress,
      headers: { host: 'abcd1234-emby-mcp:8085', ...headers },
    });
    return reply.statusCode === 200 ? reply.body : reply.statusCode;
  };
}

const restricted = guarded();
const restrictedStandalone = guarded({ addOn: false, restrict_to_localhost: true });
const remote = guarded({ listener: 'remote', remote_clients: true });
const closedRemote = guarded({ listener: 'remote' });
const unrestricted = [
  remote,
  guarded({ restrict_to_localhost: false }),
  guarded({ listener: 'remote', restrict_to_localhost: false }),
  guarded({ addOn: false }),
];

describe.each([
  ['loopback', '127.0.0.1', 'everywhere'],
  ['the rest of loopback', '127.8.9.10', 'everywhere'],
  ['IPv6 loopback', '::1', 'everywhere'],
  ['loopback on a dual-stack socket', '::ffff:127.0.0.1', 'everywhere'],
  ['Core, or anything that Docker or a VPN relays through the gateway', CORE, 'in the add-on'],
  ['Core on a dual-stack socket', `::ffff:${CORE}`, 'in the add-on'],
  ['the IPv6 gateway', 'fd0c:ac1e:2100::1', 'in the add-on'],
  ['the Supervisor', '172.30.32.2', 'in the add-on'],
  ['a plug-in', '172.30.32.6', 'in the add-on'],
  ['another add-on', '172.30.33.255', 'in the add-on'],
  ['just below the hassio network', '172.30.31.255', 'nowhere'],
  ['just above it', '172.30.34.0', 'nowhere'],
  ['just outside its IPv6 range', 'fd0c:ac1e:2101::1', 'nowhere'],
  ['Docker’s default bridge', '172.17.0.1', 'nowhere'],
  ['a LAN client', LAN, 'nowhere'],
  ['a LAN client on a dual-stack socket', `::ffff:${LAN}`, 'nowhere'],
  ['an IPv6 client', '2001:db8::5', 'nowhere'],
  ['a link-local client', 'fe80::1%eth0', 'nowhere'],
  ['an IPv6 address that only ends like loopback', '::127.0.0.1', 'nowhere'],
  ['no address at all', '127.1', 'nowhere'],
])('%s (%s) is trusted %s', (_, peer, where) => {
  const answers = async (ask) => [await ask(peer), await ask(peer, CREDENTIALS)];

  test('on the restricted main listener', async () => {
    expect(await answers(restricted)).toEqual(where === 'nowhere' ? [403, 403] : ['stored', 'own']);
    expect(await answers(restrictedStandalone)).toEqual(where === 'everywhere' ? ['stored', 'own'] : [403, 403]);
  });

  test('and needs its own credentials on every open listener', async () => {
    for (const ask of unrestricted) expect(await answers(ask)).toEqual([401, 'own']);
  });

  test('and is refused on the remote listener by default', async () => {
    expect(await answers(closedRemote)).toEqual([403, 403]);
  });
});

describe('a trusted peer', () => {
  test.each(RELAY_HEADERS)('that relays with %s needs credentials', async (name) => {
    expect(await restricted('172.30.33.4', { [name]: '127.0.0.1' })).toBe(403);
    expect(await restricted('172.30.33.4', { [name]: LAN, ...CREDENTIALS })).toBe('own');
    expect(await remote('172.30.33.4', { [name]: LAN })).toBe(401);
  });

  test.each(['', 'Basic', 'nonsense'])('with the Authorization %j never falls back', async (authorization) => {
    expect(await restricted(CORE, { authorization })).toBe('own');
  });

  test.each([
    ...['ABCD1234-emby-mcp', 'abcd1234-emby-mcp.local.hass.io.:8085', 'localhost:8085', '127.0.0.1:8085', '[::1]:8085'],
    ...['172.30.33.7:8085', '[fd0c:ac1e:2100:0::7]:8085'],
  ])('may call us %s', async (host) => {
    expect(await restricted(CORE, { host })).toBe('stored');
  });

  test.each([
    ...['evil.example', 'localhost.evil.example', 'abcd1234-emby-mcp.evil.example', '127.0.0.1.evil.example'],
    ...['evil.example@localhost', 'localhost:8085@evil.example', '172.30.33.8', '0.0.0.0:8085'],
  ])('that calls us %s needs credentials', async (host) => {
    expect(await restricted(CORE, { host })).toBe(403);
    expect(await restricted(CORE, { host, ...CREDENTIALS })).toBe('own');
  });

  test('gains nothing from public_url', async () => {
    const ask = guarded({ public_url: 'https://mcp.example.com' });
    expect([await ask(CORE), await ask(CORE, { host: 'mcp.example.com' }), await ask(LAN)]).toEqual([
      'stored',
      403,
      403,
    ]);
  });

  test('is refused without a Host, and a closed socket has no peer to trust', () => {
    expect(() => guardFor({})({ peer: CORE, headers: {} })).toThrow('own host name');
    expect(() => guardFor({})({ peer: undefined, headers: { host: 'localhost' } })).toThrow('restrict_to_localhost');
  });
});

describe('browsers', () => {
  test.each([
    { origin: 'https://evil.example' },
    { origin: 'null' },
    { origin: '' },
    { origin: `${LISTED}.evil.example` },
    { origin: 'http://abcd1234-emby-mcp:8085' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'none' },
  ])('%j is refused on every listener, credentials or not', async (headers) => {
    for (const ask of [restricted, ...unrestricted]) {
      expect([await ask(CORE, headers), await ask(CORE, { ...headers, ...CREDENTIALS })]).toEqual([403, 403]);
    }
  });

  test('a listed origin brings its own credentials', async () => {
    const headers = { origin: LISTED, 'sec-fetch-site': 'cross-site' };
    for (const ask of [restricted, ...unrestricted]) {
      expect([await ask(CORE, headers), await ask(CORE, { ...headers, ...CREDENTIALS })]).toEqual([401, 'own']);
    }
  });

  test('Node’s fetch is not one', async () => {
    expect(await restricted(CORE, { 'sec-fetch-mode': 'cors' })).toBe('stored');
  });
});

describe('for any request', () => {
  const headerValue = fc.oneof(fc.stringMatching(/^[ -~]{1,30}$/), fc.constantFrom('127.0.0.1', 'localhost', LISTED));
  const telling = fc.constantFrom(...RELAY_HEADERS, 'Origin', 'Sec-Fetch-Site', 'Authorization');
  const headers = fc.dictionary(fc.oneof(telling, fc.constant('host')), headerValue, { noNullPrototype: true });
  const nearHassio = fc.tuple(fc.integer({ min: 28, max: 37 }), fc.nat(255)).map(([c, d]) => `172.30.${c}.${d}`);
  const peer = fc.oneof(fc.ipV4(), nearHassio);
  const options = { seed: 1, numRuns: 300 };

  test('trust follows the peer’s address alone', async () => {
    const property = fc.asyncProperty(peer, fc.constantFrom('', '::ffff:'), headers, async (address, prefix, sent) => {
      if (/^127\.|^172\.30\.3[23]\./.test(address)) expect(await restricted(prefix + address)).toBe('stored');
      else expect(await restricted(prefix + address, sent)).toBe(403);
    });
    await fc.assert(property, options);
  });

  test('one telling header is enough to withhold the stored credentials', async () => {
    const property = fc.asyncProperty(telling, headerValue, headers, async (name, value, others) => {
      expect(['own', 401, 403]).toContain(await restricted(CORE, { ...others, [name]: value }));
    });
    await fc.assert(property, options);
  });

  test('an open listener never uses them, and no address breaks the guard', async () => {
    const property = fc.asyncProperty(fc.oneof(peer, fc.ipV6(), headerValue), headers, async (address, sent) => {
      expect(['own', 401, 403]).toContain(await remote(address, sent));
      expect(['stored', 'own', 401, 403]).toContain(await restricted(address, sent));
    });
    await fc.assert(property, options);
  });
});

test('this machine’s names include its Supervisor domain and its addresses', () => {
  const name = hostname().toLowerCase();
  expect(localHostNames()).toEqual(expect.arrayContaining([name, `${name}.local.hass.io`, 'localhost', '127.0.0.1']));
});
