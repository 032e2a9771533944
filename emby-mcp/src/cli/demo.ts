import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInLineup } from '../demo/emby/live-tv/lineup.ts';
import { startEmbySimulator } from '../demo/emby/simulator.ts';
import { startIngress } from '../demo/home-assistant/ingress.ts';
import { startHomeAssistantSimulator } from '../demo/home-assistant/simulator.ts';
import { Deadline } from '../runtime/deadline.ts';
import { poll } from '../runtime/polling.ts';
import { parseSettings } from '../settings/load.ts';
import { AddOn } from './add-on.ts';
import { assemble } from './assemble.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';
import { portOf } from './listeners.ts';

const INDEX_POLL_MS = 50;
const INDEX_LIMIT_MS = 60_000;
const LOOPBACK = '127.0.0.1';

const TOUR: readonly (readonly [string, string, object])[] = [
  [
    'A misheard title and a room. The TV is off.',
    'play_media',
    { title: 'harber lights acadamy', player: 'the lounge' },
  ],
  ['What is on?', 'retrieve_now_playing', {}],
  ['Pause it.', 'control_media_player', { command: 'pause' }],
  ['Find a sequel as it was said.', 'search_for_item', { title_or_album: 'star fall harbor two' }],
  ['Two films share this title, so nothing starts.', 'play_media', { title: 'lantern keeper', player: 'lounge' }],
];

/** The real bridge against a simulated household, all on loopback. It keeps serving until it is stopped. */
export async function demo(): Promise<number> {
  const stop = stopRequested();
  const emby = await startEmbySimulator({ channels: builtInLineup() });
  const home = await startHomeAssistantSimulator({ emby });
  const { admin, adult } = emby.users;
  const { lounge } = emby.players;
  const entityId = 'media_player.lounge_tv';
  home
    .addTv({
      entityId,
      kind: 'webostv',
      name: 'Lounge TV',
      area: 'Lounge',
      player: lounge,
      userId: adult.id,
      bootMs: 600,
      appStartMs: 400,
    })
    .powerOff();
  // Left unlinked, for the set-up page to suggest.
  home.addTv({
    entityId: 'media_player.shield',
    kind: 'androidtv',
    name: 'Shield',
    area: 'Bedroom',
    player: 'bedroom',
  });
  const dataDir = await mkdtemp(join(tmpdir(), 'emby-mcp-demo-'));
  const options = {
    emby_server_url: emby.url,
    emby_username: admin.name,
    emby_password: admin.password,
    restrict_to_localhost: true,
    mcp_listen_addr: `${LOOPBACK}:0`,
    log_level: 'WARN',
    player_links: [
      { names: 'lounge, living room', emby_device_id: lounge.deviceId, ha_entity: entityId, ha_source: 'Emby' },
    ],
  };
  home.supervisor.options = options;
  const variables = { supervisor_url: home.url, supervisor_token: home.token, data_dir: dataDir, ingress_port: 0 };
  // Not with an add-on's settings, which would open the remote port to other machines.
  const settings = parseSettings({ ...options, ...variables }, { addOn: false });
  const addOn = new AddOn(assemble(settings), { host: LOOPBACK, peer: LOOPBACK });
  await addOn.started;
  const { mainPort } = await addOn.current();
  // The household is made up, so whoever is at this machine counts as its owner.
  const ingress = await startIngress(() => portOf(addOn.page), home.users.admin.id);

  const url = `http://${LOOPBACK}:${mainPort}`;
  const call = async (tool: string, args: object): Promise<string> => {
    const response = await fetch(`${url}/call/${tool}`, { method: 'POST', body: JSON.stringify(args) });
    return ((await response.json()) as { result: string }).result;
  };
  const isIndexed = async (): Promise<true | undefined> =>
    JSON.parse(await call('retrieve_server_status', {})).index?.ready || undefined;
  await Deadline.run(INDEX_LIMIT_MS, (deadline) => poll(deadline, INDEX_POLL_MS, isIndexed));
  console.log('emby-mcp is running against a simulated Emby and Home Assistant.');
  for (const [story, tool, args] of TOUR) {
    console.log(`\n# ${story}\n> ${tool} ${JSON.stringify(args)}\n${await call(tool, args)}`);
  }
  console.log(`
Try next:
  curl ${url}/call/play_media -d '{"title": "paper comet", "player": "kitchen"}'
  curl ${url}/tools
  MCP clients: ${url}/mcp
  Set-up page: ${ingress.url}

Press Ctrl+C to stop.`);

  await stop;
  await stopPromptly(ingress.close, () => addOn.close(), home.close, emby.close);
  await rm(dataDir, { recursive: true, force: true });
  return 0;
}
