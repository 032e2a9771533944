import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { runInProcess } from '../support/command.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { startServer } from '../support/in-process.ts';
import { asVariables, PROGRAM, runToEnd } from '../support/program.ts';

useVirtualClock();

const shared = sharedHousehold(({ home }) => {
  const add = (name, kind, more) => home.addTv({ entityId: `media_player.${name}`, kind, name, ...more });
  add('lounge', 'webostv');
  add('off', 'webostv', { off: true });
  add('no_trigger', 'webostv', { turnOnTrigger: false });
  add('filtered', 'webostv', { hidesEmby: true });
  add('unplugged', 'webostv', { off: true, unavailableWhenOff: true });
  add('remote', 'androidtv_remote', { unregistered: true });
  for (const kind of ['androidtv', 'androidtv_remote', 'braviatv', 'cast', 'receiver']) add(kind, kind);
  add('samsungtv', 'samsungtv', { hidesEmby: true });
  add('apple_tv', 'apple_tv', { off: true, disconnectsWhenOff: true });
  add('mirror', 'emby');
  add('screen', 'display');
  return {};
});

const LINK = { names: 'lounge', emby_device_name: 'Lounge TV', ha_entity: 'media_player.lounge', ha_source: 'emby' };
const link = (changes) => ({ player_links: [{ ...LINK, ...changes }] });
const listeningAt = ({ url }) => ({ mcp_transport: 'http', mcp_listen_addr: new URL(url).host });

async function doctor(options = {}, args = [], run = runInProcess) {
  const { emby, home } = shared;
  const variables = asVariables({ ...signedIn(emby), ha_url: home.url, ha_token: home.token, ...options });
  const { code, stdout, stderr } = await run(['doctor', ...args], variables);
  for (const secret of [emby.users.admin.password, emby.apiKey, home.token]) {
    expect(stdout + stderr).not.toContain(secret);
  }
  const marked = (mark) => stdout.split('\n').filter((line) => line.startsWith(`  ${mark}`));
  return { code, stdout, faults: marked('FAULT'), warnings: marked('WARN') };
}

describe('doctor', () => {
  test('passes a sound installation, calling it where the settings say, and turns nothing on', async () => {
    const options = { ...link(), ...listeningAt(shared.bridge), default_player: 'lounge', player_users: ['alex'] };
    const { code, stdout } = await doctor({ ...options, restrict_to_localhost: true }, [], runToEnd);
    expect(stdout).toMatch(/offers \d+ tools over MCP[\s\S]*titles are indexed[\s\S]*All is well/);
    expect(stdout).toContain('media_player.lounge can be turned on');
    expect(code).toBe(0);
    expect(shared.home.calls).toEqual([]);
  });

  test.each([
    ['Emby is down', { emby_server_url: 'http://127.0.0.1:9' }, /Cannot reach Emby.*emby_server_url/],
    ['the password is wrong', { emby_password: 'not this' }, /password/],
    ['stdio has no credentials', { emby_username: '', emby_password: '' }, /Set emby_username/],
    ['player_users names nobody', { player_users: ['Alx'] }, /"Alx".*Admin, Alex, Kid/],
    ['default_player names nothing', { default_player: 'attic' }, /default_player.*Lounge TV/],
    ['the data folder is a file', { data_dir: PROGRAM }, /ENOTDIR.*DATA_DIR/],
    ['Home Assistant refuses the token', { ha_token: 'stale' }, /HA_TOKEN/],
    ['links need Home Assistant', { ...link(), ha_url: '', ha_token: '' }, /Set HA_URL/],
    ['a key is misspelt', link({ ha_sorce: 'Emby' }), /unknown keys ha_sorce/],
    ['the app is unknown', link({ emby_device_name: 'Attic TV' }), /no such app/],
    ["the app's user is left out", { ...link(), player_users: ['Kid'] }, /Alex, whom player_users leaves out/],
    ['as_user names nobody', link({ as_user: 'Gran' }), /as_user names "Gran"/],
    ['the entity is unknown', link({ ha_entity: 'media_player.gone' }), /has no media_player.gone/],
    ['the TV cannot be turned on', link({ ha_entity: 'media_player.no_trigger' }), /Wake-on-LAN/],
    ['the TV does not list Emby', link({ ha_entity: 'media_player.filtered' }), /does not list.*Live TV/],
    [
      'a TV that is off lists Emby by another name',
      link({ ha_entity: 'media_player.off', ha_source: 'Embee' }),
      /"Embee".*Emby/,
    ],
    ['the TV has no sources', link({ ha_entity: 'media_player.remote' }), /ha_app_id/],
    ['the entity is a Cast one', link({ ha_entity: 'media_player.cast', ha_app_id: 'emby' }), /cannot open Emby/],
    ['the entity is a receiver', link({ ha_entity: 'media_player.receiver', ha_source: '' }), /cannot open Emby/],
    ["the entity is Core's mirror", link({ ha_entity: 'media_player.mirror' }), /Emby integration/],
    ['the input is unknown', link({ display_entity: 'media_player.screen', display_source: 'AV' }), /"AV".*HDMI 1/],
    ['no instance is running', listeningAt({ url: 'http://127.0.0.1:2' }), /No answer from.*ECONNREFUSED/],
  ])('finds one fault, with its remedy, when %s', async (_, options, remedy) => {
    const { code, faults } = await doctor(options);
    expect(faults).toEqual([expect.stringMatching(remedy)]);
    expect(code).toBe(1);
  });

  test('finds nothing amiss in links that work, nor does the status', async () => {
    const tvs = ['androidtv', 'androidtv_remote', 'braviatv', 'samsungtv'].map((kind) => {
      const client = kind === 'samsungtv' ? 'Emby for Samsung' : 'AndroidTv';
      shared.emby.addPlayer({ name: kind, client, userId: shared.emby.users.adult.id });
      return { ...LINK, emby_device_name: kind, ha_entity: `media_player.${kind}` };
    });
    const player_links = [
      ...tvs,
      { ...LINK, ha_source: '' },
      { names: 'kitchen', emby_device_name: 'Kitchen Speaker' },
    ];
    expect(await doctor({ player_links })).toMatchObject({ faults: [], warnings: [] });
    const { call } = await household({ player_links });
    expect((await call('retrieve_server_status')).incomplete_player_links).toBeUndefined();
  });

  test.each([
    ['a TV is unavailable while off', link({ ha_entity: 'media_player.unplugged' }), /is unavailable/],
    ['an Apple TV is disconnected', link({ ha_entity: 'media_player.apple_tv' }), /Turn it on and check again/],
    ['no TV is linked', {}, /nothing can be woken/],
  ])('only warns when %s', async (_, options, advice) => {
    const { code, warnings } = await doctor(options);
    expect(warnings).toContainEqual(expect.stringMatching(advice));
    expect(code).toBe(0);
  });

  test('says what an ordinary user may not do', async () => {
    const { faults, warnings } = await doctor({
      ...signedIn(shared.emby, shared.emby.users.child),
      ...link({ emby_device_name: 'Bedroom TV', ha_entity: 'media_player.androidtv', as_user: 'Alex' }),
    });
    expect(warnings).toEqual([expect.stringMatching(/Kid may control only their own/)]);
    expect(faults).toEqual([expect.stringMatching(/as_user cannot be checked/)]);
  });

  test('signs in to an unrestricted instance with the stored API key, and reports its faults', async () => {
    const { url, apiKey, users } = shared.emby;
    const open = await startServer({ emby_server_url: url, restrict_to_localhost: false });
    const broken = await startServer({ emby_server_url: url, emby_username: 'Admin', emby_password: 'not this' });
    onTestFinished(() => Promise.all([open.stop(), broken.stop()]));
    const key = { emby_username: '', emby_password: '', emby_api_key: apiKey, emby_user_id: users.adult.id };
    expect(await doctor({ ...key, ...listeningAt(open) })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Title index'),
    });
    expect((await doctor({}, ['--url', broken.url])).faults).toEqual([expect.stringMatching(/It reports:.*password/)]);
  });

  test('sends nothing stored to a --url', async () => {
    const heard = [];
    const other = createServer(({ headers }, response) => {
      heard.push(headers.authorization);
      response.writeHead(404).end('Not here');
    }).listen(0, '127.0.0.1');
    onTestFinished(() => other.close().closeAllConnections());
    await once(other, 'listening');
    const { code, faults } = await doctor({}, ['--url', `http://127.0.0.1:${other.address().port}`], runToEnd);
    expect(code).toBe(1);
    expect(faults).toEqual([expect.stringMatching(/HTTP 404/)]);
    expect(heard).toEqual([undefined]);
  });
});
