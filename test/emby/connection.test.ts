import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { signedIn, startBridge } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { runInProcess } from '../support/command.ts';
import { household } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { asVariables, runToEnd, until } from '../support/program.ts';

useVirtualClock();

async function simulator(options) {
  const emby = await startEmbySimulator(options);
  onTestFinished(emby.close);
  return emby;
}

const check = (options, run = runToEnd) => run(['-check'], asVariables(options));
const logins = (emby) => emby.requests.filter(({ path }) => path === '/Users/AuthenticateByName').length;

test.each([
  ['', ''],
  ['', '/'],
  ['', '/emby'],
  ['', '/Emby/'],
  ['/media/server', ''],
  ['/media/server', '/emby/'],
])('a server under "%s" is reached with "%s" after its URL', async (basePath, suffix) => {
  const emby = await simulator({ basePath });
  expect(await check({ ...signedIn(emby), emby_server_url: emby.url + suffix }, runInProcess)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('(movies)'),
  });
});

test('a self-signed certificate is refused unless emby_verify_ssl is off', async () => {
  const pem = execFileSync(
    'sh',
    ['-c', 'openssl req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost -days 1'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const emby = await simulator({ tls: { key: pem, cert: pem } });
  expect(await check(signedIn(emby))).toMatchObject({ code: 1, stderr: expect.stringContaining('emby_verify_ssl') });
  const bridge = await startBridge({ ...signedIn(emby), emby_verify_ssl: 'False' });
  onTestFinished(() => bridge.stop());
  await until(async () => (await bridge.call('retrieve_server_status')).emby.live_updates);
});

test.each([-10, 0, 5.5, 13])('premiere_date is right with Emby at UTC%+d', async (utcOffsetHours) => {
  const { call } = await household({}, { simulator: { utcOffsetHours }, variables: { TZ: 'Pacific/Honolulu' } });
  expect((await call('search_for_item', { title_or_album: 'Crimson Ledger' })).items[0].premiere_date).toBe(
    '2008-06-05',
  );
});

test('a revoked token costs one login, however many calls meet it', async () => {
  const { emby, call } = await household();
  const before = logins(emby);
  emby.revokeTokens();
  const answers = await Promise.all(Array.from({ length: 20 }, () => call('retrieve_library_list')));
  expect(answers.every(Array.isArray)).toBe(true);
  expect(logins(emby) - before).toBe(1);
});

test('a refused password is explained, and not offered again and again', async () => {
  const { emby, bridge } = await household({ emby_password: 'not-the-password' }, { waitsForIndex: false });
  for (let attempt = 0; attempt < 5; attempt++) {
    expect(await bridge.post('retrieve_library_list')).toMatchObject({
      status: 401,
      result: { message: expect.stringContaining('password') },
    });
  }
  expect(logins(emby)).toBe(1);
});

test('each user keeps one device across restarts', async () => {
  const emby = await simulator();
  for (const user of [emby.users.adult, emby.users.child, emby.users.adult]) await check(signedIn(emby, user));
  const { Items } = await (
    await fetch(`${emby.url}/emby/Devices`, { headers: { 'x-emby-token': emby.apiKey } })
  ).json();
  expect(
    Items.filter(({ AppName }) => AppName === 'emby-mcp')
      .map(({ LastUserName }) => LastUserName)
      .sort(),
  ).toEqual(['Alex', 'Kid']);
});

describe('when Emby fails', () => {
  test.for([
    ['down', 502],
    ['error500', 502],
    ['html', 502],
    ['loading', 502],
    ['truncate', 502],
    ['stall', 504],
  ])(
    '%s: every endpoint answers readably, health stays up, and calls recover',
    async ([mode, status], { onTestFinished }) => {
      const { emby, bridge } = await household({}, { cleanUp: onTestFinished });
      const mcp = await mcpOverHttp(`${bridge.url}/mcp`);
      const own = bridge.as(emby.users.adult);
      await own.call('retrieve_library_list');
      emby.faults.mode = mode;

      const search = { title_or_album: 'Crimson Ledger' };
      const failed = { error: expect.stringMatching(/^emby_/), message: expect.stringContaining('Emby') };
      const [stored, theirs, overMcp, tools, report, health, alive] = await Promise.all([
        bridge.post('search_for_item', search),
        own.post('search_for_item', search),
        mcp.call('search_for_item', search),
        mcp.toolNames(),
        bridge.call('retrieve_server_status'),
        fetch(`${bridge.url}/health`),
        fetch(`${bridge.url}/healthz`),
      ]);
      expect([stored, theirs]).toMatchObject([
        { status, result: failed },
        { status, result: failed },
      ]);
      expect(overMcp).toEqual(failed);
      expect(tools).toContain('play_media');
      expect(report.emby.reachable).toBe(false);
      expect([alive.status, health.status, await health.json()]).toEqual([
        200,
        200,
        { status: 'ok', emby_reachable: false },
      ]);

      emby.faults.mode = 'ok';
      expect((await mcp.call('search_for_item', search)).items[0].title).toBe('Crimson Ledger');
      await until(async () => (await (await fetch(`${bridge.url}/health`)).json()).emby_reachable);
      await mcp.close();
    },
  );

  test('from the start, the server still comes up, and fills its index later', async ({ onTestFinished }) => {
    const arrange = ({ emby }) => {
      emby.faults.mode = 'down';
      return {};
    };
    const { emby, bridge } = await household(arrange, { cleanUp: onTestFinished, waitsForIndex: false });
    expect((await bridge.post('retrieve_library_list')).status).toBe(502);
    emby.faults.mode = 'ok';
    await bridge.indexed();
    expect((await bridge.call('search_for_item', { title_or_album: 'crimsen leger' })).confident).toBe(true);
  });
});
