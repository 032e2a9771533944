import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { HomeAssistant } from '../../emby-mcp/src/home-assistant/client.ts';
import { exchange } from '../../emby-mcp/src/home-assistant/socket.ts';
import { until } from '../support/program.ts';
import { startRealHome, startSimulatedHome } from './rig/home.ts';
import { tvSpecs } from './rig/house.ts';

const [ROKU, WEB_OS, OTHER] = ['den', 'study', 'attic'].map((area) => `media_player.${area}_tv`);

describe.each([
  ['the real Core', startRealHome],
  ['the simulated Core', startSimulatedHome],
])('%s', (_, startHome) => {
  let emby;
  let home;
  let client;
  const signal = new AbortController().signal;

  beforeAll(async () => {
    emby = await startEmbySimulator();
    home = await startHome({ emby, tvs: tvSpecs(emby) });
    client = new HomeAssistant({ url: `${home.url}/core`, token: home.token, viaSupervisor: true }, { debug() {} });
    await until(async () => (await client.mediaPlayers(signal)).every(({ isOn }) => !isOn));
  });
  afterAll(() => Promise.all([client?.close(), home?.close(), emby.close()]));

  async function rest(path, body) {
    const headers = { authorization: `Bearer ${home.token}` };
    const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
    const response = await fetch(`${home.url}/core/api/${path}`, init);
    return [response.status, await response.text()];
  }
  const act = async (service, data) => (await rest(`services/media_player/${service}`, data))[0];
  const stateOf = async (entityId) => JSON.parse((await rest(`states/${entityId}`))[1]);
  const command = (message) =>
    exchange({ name: 'Core', url: home.url, token: home.token }, '/core/websocket', [message], signal).catch(
      (error) => error.message,
    );

  test('knows each player’s integration and area, and its administrators', async () => {
    expect(await client.registry(signal)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ entityId: ROKU, platform: 'roku', area: 'Den', manufacturer: 'Roku' }),
        expect.objectContaining({ entityId: WEB_OS, platform: 'webostv', area: 'Study', manufacturer: 'LG' }),
        expect.objectContaining({ entityId: OTHER, area: 'Attic' }),
      ]),
    );
    const [users] = await command({ type: 'config/auth/list' });
    expect(await client.administratorIds(signal)).toContain(users.find((user) => user.is_owner).id);
  });

  test('is of the version that the simulator follows', async () => {
    expect(JSON.parse((await rest('config'))[1])).toMatchObject({ version: '2026.11.0', state: 'RUNNING' });
  });

  test.each([
    [ROKU, 'receiver'],
    [WEB_OS, 'tv'],
  ])('says what %s can do while it is off', async (entityId, device_class) => {
    expect(await client.mediaPlayer(entityId, signal)).toMatchObject({
      state: 'off',
      canTurnOn: true,
      canSelectSource: true,
      canPlayMedia: true,
      sources: expect.arrayContaining(['Emby']),
      source: undefined,
    });
    expect((await stateOf(entityId)).attributes).toMatchObject({ device_class });
  });

  test('answers 404 for an unknown entity', async () => {
    expect(await rest('states/media_player.none')).toEqual([404, '{"message":"Entity not found."}']);
  });

  test.each([
    ['an unknown entity', 'turn_on', { entity_id: 'media_player.none' }, 200],
    ['an unknown action', 'levitate', { entity_id: ROKU }, 400],
    ['missing data', 'select_source', { entity_id: ROKU }, 400],
    ['extra data', 'turn_on', { entity_id: ROKU, speed: 1 }, 400],
    ['a volume out of range', 'volume_set', { entity_id: WEB_OS, volume_level: 2 }, 400],
    ['an unknown source on a Roku', 'select_source', { entity_id: ROKU, source: 'None' }, 200],
  ])('an action with %s', async (_, service, data, status) => {
    expect(await act(service, data)).toBe(status);
  });

  test.each([
    ['volume_set', ROKU, { volume_level: 0.5 }, /\(HTTP 400\): Entity \S+ does not support action/],
    ['select_source', WEB_OS, { source: 'Emby' }, /\(HTTP 500\): .*is off/],
  ])('says why %s fails on %s', async (service, entityId, data, reason) => {
    await expect(client.callMediaPlayer(service, entityId, data, signal)).rejects.toThrow(reason);
  });

  test.each([
    [{ type: 'levitate' }, 'unknown_command'],
    [{ type: 'call_service', domain: 'media_player', service: 'levitate' }, 'not_found'],
    [{ type: 'call_service', domain: 'media_player', service: 'select_source' }, 'invalid_format'],
  ])('the command %o fails with %s', async (message, code) => {
    expect(await command(message)).toContain(`(${code})`);
  });

  test('turns each TV on and opens Emby on it', async () => {
    const wake = async ({ entityId: entity_id, player }) => {
      expect(await act('turn_on', { entity_id })).toBe(200);
      await expect.poll(async () => (await client.mediaPlayer(entity_id, signal)).isOn).toBe(true);
      const { state } = await stateOf(entity_id);
      expect(await act('select_source', { entity_id, source: 'Emby' })).toBe(200);
      await expect.poll(() => player.isOpen).toBe(true);
      // The third stands for a Samsung, which never says what is in front.
      if (entity_id !== OTHER) await expect.poll(async () => (await stateOf(entity_id)).attributes.source).toBe('Emby');
      return [state, (await stateOf(entity_id)).state];
    };
    expect(await Promise.all(home.tvs.map(wake))).toEqual([
      ['idle', 'on'],
      ['on', 'on'],
      ['on', 'on'],
    ]);
  });

  test('an LG refuses an unknown source', async () => {
    expect(await act('select_source', { entity_id: WEB_OS, source: 'None' })).toBe(500);
  });

  test('saves, loads, switches and removes an automation', async () => {
    const { automations } = client;
    const find = async () => (await automations.loaded(signal)).find(({ id }) => id === 'trial');
    const trial = { id: 'trial', alias: 'A trial', triggers: [{ trigger: 'event', event_type: 'x' }], actions: [] };
    await automations.requireReady(signal);
    expect(await automations.saved('trial', signal)).toBeUndefined();
    await automations.save('trial', trial, signal);
    await expect.poll(find).toEqual({ entityId: 'automation.a_trial', id: 'trial', name: 'A trial', isOn: true });
    expect(await automations.saved('trial', signal)).toEqual(trial);

    await automations.turn('off', await find(), signal);
    await automations.save('trial', { ...trial, alias: 'Renamed' }, signal);
    await expect.poll(find).toEqual({ entityId: 'automation.a_trial', id: 'trial', name: 'Renamed', isOn: false });
    expect(await automations.definitions([await find()], signal)).toEqual([{ ...trial, alias: 'Renamed' }]);

    await automations.remove('trial', signal);
    await expect.poll(find).toBeUndefined();
    await expect(automations.remove('trial', signal)).rejects.toThrow('(HTTP 400): Resource not found');
  });

  test('passes an event to its subscribers', async () => {
    const stop = new AbortController();
    const heard = [];
    const listener = {
      onSubscribed: () => client.automations.fire('trial', { title: '1917' }, signal),
      onEvent: (data) => heard.push(data),
    };
    const listening = client.automations.listen(['trial'], listener, stop.signal);
    await expect.poll(() => heard).toEqual([{ title: '1917' }]);
    stop.abort();
    await expect(listening).rejects.toThrow('aborted');
  });

  test('is behind a 502 while it restarts', async () => {
    await home.stop();
    expect((await rest(''))[0]).toBe(502);
    await home.start();
    expect(await rest('')).toEqual([200, '{"message":"API running."}']);
  });
});
