import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import {
  type HomeAssistantSimulator,
  startHomeAssistantSimulator,
} from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import type { SimulatedTv } from '../../emby-mcp/src/demo/home-assistant/tv.ts';
import { HomeAssistant } from '../../emby-mcp/src/home-assistant/client.ts';
import { Supervisor } from '../../emby-mcp/src/home-assistant/supervisor.ts';
import { createLogger } from '../../emby-mcp/src/runtime/log.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { useVirtualClock } from '../support/clock.ts';

useVirtualClock();

const TV = 'media_player.lounge_tv';
const { signal } = new AbortController();
const log = createLogger({ level: 'ERROR', secrets: [] });
const emby = await startEmbySimulator();
let home: HomeAssistantSimulator;
let tv: SimulatedTv;

beforeEach(async () => {
  home = await startHomeAssistantSimulator({ emby });
  tv = home.addTv({ entityId: TV, kind: 'webostv', name: 'Lounge TV', area: 'Lounge' });
});
afterEach(() => home.close());
afterAll(() => emby.close());

function connect(viaSupervisor, { url = home.url, token = home.token } = {}) {
  const variables = viaSupervisor ? { SUPERVISOR_URL: url, SUPERVISOR_TOKEN: token } : { HA_URL: url, HA_TOKEN: token };
  const client = new HomeAssistant(parseSettings(variables, { addOn: viaSupervisor }).home_assistant, log);
  onTestFinished(() => client.close());
  return client;
}

const failure = (message) => ({ code: 'home_assistant_failed', message: expect.stringMatching(message) });

/** REST and the WebSocket must both explain the fault. */
async function expectBothToFail(client, message, until = () => signal) {
  await expect(client.mediaPlayers(until())).rejects.toMatchObject(failure(message));
  await expect(client.callMediaPlayer('turn_on', TV, {}, until())).rejects.toMatchObject(failure(message));
}

describe.each([
  ['through the Supervisor', true],
  ['directly', false],
])('%s', (_, viaSupervisor) => {
  test('reads a media player', async () => {
    const client = connect(viaSupervisor);
    const player = await client.mediaPlayer(TV, signal);
    expect(player).toEqual({
      entityId: TV,
      name: 'Lounge TV',
      state: 'on',
      isOn: true,
      canTurnOn: true,
      canTurnOff: true,
      canSelectSource: true,
      canPlayMedia: true,
      canSetVolume: true,
      source: 'Live TV',
      sources: ['Live TV', 'HDMI 1', 'HDMI 2', 'HDMI 3', 'Emby'],
      volume: 30,
      muted: false,
    });
    expect(await client.mediaPlayers(signal)).toEqual([player]);
    expect(await client.mediaPlayer('media_player.absent', signal)).toBeUndefined();
  });

  test('calls an action, and reports one that failed', async () => {
    const client = connect(viaSupervisor);
    await client.callMediaPlayer('select_source', TV, { source: 'HDMI 2' }, signal);
    expect(tv.source).toBe('HDMI 2');
    await expect(client.callMediaPlayer('select_source', TV, { source: 'Radio' }, signal)).rejects.toMatchObject(
      failure(/HTTP 500.*Source Radio not found/),
    );
  });

  test('lists the registry and the administrators', async () => {
    const client = connect(viaSupervisor);
    expect(await client.registry(signal)).toMatchObject([
      { entityId: TV, platform: 'webostv', area: 'Lounge', deviceName: 'Lounge TV', manufacturer: 'LG' },
    ]);
    expect(await client.administratorIds(signal)).toEqual([home.users.admin.id]);
  });

  test('a wrong token gets its remedy', async () => {
    await expectBothToFail(
      connect(viaSupervisor, { token: 'wrong' }),
      viaSupervisor ? /Restart the add-on/ : /HA_TOKEN/,
    );
  });

  test('a restart of Core is reported, and then forgotten', async () => {
    const client = connect(viaSupervisor);
    const restarted = home.restart(1000);
    await expectBothToFail(client, viaSupervisor ? /restarting or down/ : /Cannot reach .* HA_URL/);
    await restarted;
    await client.callMediaPlayer('turn_on', TV, {}, signal);
    expect(tv.turnOnCount).toBe(1);
  });
});

test.each([
  [{ kind: 'roku' }, { state: 'off', canTurnOn: true, canSetVolume: false }],
  [{ kind: 'androidtv_remote' }, { state: 'off', canSelectSource: false, canPlayMedia: true }],
  [
    { kind: 'webostv', unavailableWhenOff: true, turnOnTrigger: false },
    { state: 'unavailable', canTurnOn: false, sources: [] },
  ],
])('a TV that is off: %j', async (spec, expected) => {
  home.addTv({ entityId: 'media_player.other', name: 'Other', off: true, ...spec });
  expect(await connect(true).mediaPlayer('media_player.other', signal)).toMatchObject({ isOn: false, ...expected });
});

test('nothing but one media player can be reached', async () => {
  const client = connect(true);
  for (const id of ['all', 'lock.front_door', `${TV},lock.front_door`, `${TV}\n`, 'media_player.x/../../config']) {
    await expect(client.callMediaPlayer('turn_on', id, {}, signal)).rejects.toMatchObject(failure(/player_links/));
    await expect(client.mediaPlayer(id, signal)).rejects.toMatchObject(failure(/player_links/));
  }
  await expect(client.callMediaPlayer('turn_on', TV, { area_id: 'hall' }, signal)).rejects.toThrow('one media player');
  expect(home.calls).toEqual([]);
});

test('an action that was called off is not sent', async () => {
  await expect(connect(true).callMediaPlayer('turn_on', TV, {}, AbortSignal.abort())).rejects.toThrow('in time');
  expect(home.calls).toEqual([]);
});

test.each([
  ['Could not turn on media_player.lounge_tv (it is off).', 'Could not turn on media_player.lounge_tv (it is off).'],
  ['M*A*S*H _2_ <img> `x`', 'M\\*A\\*S\\*H \\_2\\_ \\<img\\> \\`x\\`'],
  ['![a](http://b.example) www.c.example', '!\\[a\\](http\\://b.example) www\\.c.example'],
  ['# One\n\n    two', '\\# One two'],
  ['1917. A film', '1917\\. A film'],
])('a notification shows %j as text', async (message, markdown) => {
  await connect(true).notify({ id: 'wake', title: 'Emby', message }, signal);
  expect(home.notifications).toEqual([{ notification_id: 'wake', title: 'Emby', message: markdown }]);
});

describe('something else at HA_URL', () => {
  async function serve(handler) {
    const server = createServer(handler);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return connect(false, { url: `http://127.0.0.1:${server.address().port}` });
  }

  test.each([
    ['a web page', (_, response) => response.end('<html>'), /not what Home Assistant sends/],
    ['a redirect', (_, response) => response.writeHead(302, { location: '/login' }).end(), /redirects/],
    ['a fault', (_, response) => response.writeHead(500).end(), /HTTP 500/],
  ])('%s', async (_, handler, message) => {
    await expectBothToFail(await serve(handler), message);
  });

  test('a server that never answers', async () => {
    await expectBothToFail(await serve(() => {}), /did not answer in time/, () => AbortSignal.timeout(100));
  });

  test('a proxy that does not pass WebSockets on', async () => {
    const client = await serve((_, response) => response.end('{"message": "API running."}'));
    await expect(client.registry(signal)).rejects.toMatchObject(failure(/did not open a WebSocket/));
  });
});

describe('the Supervisor', () => {
  test('names our host and takes an announcement', async () => {
    const supervisor = new Supervisor(home);
    const url = `http://${await supervisor.hostname(signal)}:8085/mcp`;
    await supervisor.announce(url, signal);
    expect(home.discoveries).toEqual([{ service: 'mcp', config: { url: 'http://local-emby-mcp:8085/mcp' } }]);
  });

  test('refuses a wrong token', async () => {
    const supervisor = new Supervisor({ url: home.url, token: 'wrong' });
    await expect(supervisor.hostname(signal)).rejects.toMatchObject(failure(/Supervisor refused/));
  });
});
