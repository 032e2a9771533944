import { describe, expect, it, onTestFinished } from 'vitest';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { useVirtualClock } from '../support/clock.ts';
import { until } from '../support/program.ts';
import { exchange, openSocket, startEmby } from './support.ts';

useVirtualClock();

const entity_id = 'media_player.lounge';

async function startHome(spec) {
  const { emby, get, alex } = await startEmby();
  const home = await startHomeAssistantSimulator({ emby });
  onTestFinished(() => home.close());
  const tv = home.addTv({
    entityId: entity_id,
    name: 'Lounge',
    area: 'Lounge',
    player: 'lounge',
    userId: alex,
    bootMs: 1,
    appStartMs: 1,
    ...spec,
  });
  const send = (line, json = undefined) => exchange(home.url, line, { Authorization: `Bearer ${home.token}` }, json);
  const act = (service, data = {}) => send(`POST /core/api/services/media_player/${service}`, { entity_id, ...data });
  return { player: emby.players.lounge, home, tv, send, act, get };
}

describe('the simulated Home Assistant', () => {
  it.each([
    ...['webostv', 'androidtv', 'apple_tv', 'samsungtv', 'roku'].map((kind) => [
      kind,
      'select_source',
      { source: 'Emby' },
    ]),
    [
      'androidtv_remote',
      'play_media',
      { media_content_type: 'url', media_content_id: 'embyatv://tv.emby.embyatv/startapp' },
    ],
  ])('wakes a %s and opens Emby by %s', async (kind, service, data) => {
    const { player, tv, act } = await startHome({ kind, off: true });
    expect(player.isOpen).toBe(false);
    await act('turn_on');
    await until(() => /^(on|idle)$/.test(tv.state));
    await act(service, data);
    await until(() => player.isOpen);
  });

  it('switches an Android TV off again when it is turned on twice', async () => {
    const { tv, act } = await startHome({ kind: 'androidtv_remote', off: true, bootMs: 500 });
    await act('turn_on');
    await act('turn_on');
    await new Promise((resolve) => setTimeout(resolve, 600));
    expect([tv.state, tv.turnOnCount]).toEqual(['off', 2]);
  });

  it('can leave a controllable session behind, and skips an unavailable TV without an error', async () => {
    const { tv, act, get } = await startHome({ kind: 'webostv', unavailableWhenOff: true });
    tv.powerOff({ sessionLingers: true });
    expect(await get('/Sessions?DeviceId=lounge-tv')).toMatchObject([{ SupportsRemoteControl: true }]);
    expect([(await act('turn_on')).status, tv.turnOnCount]).toEqual([200, 0]);
  });

  it('names a failure over the WebSocket, and hides it over REST', async () => {
    const { home, act } = await startHome({ kind: 'webostv', off: true, turnOnTrigger: false });
    const { frames, send } = await openSocket(`${home.url}/core/websocket`);
    await send({ type: 'auth', access_token: home.token });
    const calls = [['turn_on'], ['select_source', { source: 'Emby' }], ['volume_set'], ['dance']];
    for (const [index, [service, service_data]] of calls.entries()) {
      await send({
        id: index + 1,
        type: 'call_service',
        domain: 'media_player',
        service,
        service_data,
        target: { entity_id },
      });
    }
    expect(frames.map((frame) => frame.error?.code ?? frame.type)).toEqual([
      'auth_required',
      'auth_ok',
      'service_validation_error',
      'home_assistant_error',
      'invalid_format',
      'not_found',
    ]);
    expect([(await act('turn_on')).status, (await act('volume_set')).status]).toEqual([400, 400]);
  });

  it('keeps the Supervisor up while Core restarts', async () => {
    const { home, send } = await startHome({ kind: 'roku' });
    const restarted = home.restart(1000);
    expect((await send('GET /core/api/')).status).toBe(502);
    await send('POST /discovery', { service: 'mcp', config: { url: 'http://127.0.0.1/mcp' } });
    expect(home.discoveries).toHaveLength(1);
    await restarted;
    expect((await send(`GET /api/states/${entity_id}`)).body.attributes.source_list).toContain('Emby');
  });
});
