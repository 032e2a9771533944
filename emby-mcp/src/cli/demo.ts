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

const POLL_MS = 50;
const WAIT_LIMIT_MS = 60_000;
const LOOPBACK = '127.0.0.1';

interface Progress {
  readonly state?: string;
  readonly index?: { readonly ready: boolean };
}

const TOUR: readonly (readonly [string, string, object])[] = [
  [
    'A misheard title and a room. The TV is off.',
    'play_media',
    { title: 'harber lights acadamy', player: 'the lounge' },
  ],
  ['What is on?', 'retrieve_now_playing', {}],
  ['Pause it.', 'control_media_player', { command: 'pause' }],
  ['Find a sequel as it was said.', 'search_for_item', { title_or_album: 'star fall harbor two' }],
];

const DIALOGUES: readonly (readonly [story: string, language: string, ...sentences: string[]])[] = [
  ['Two films share this title, so it asks.', 'en', 'Can we watch The Lantern Keeper, please?', 'The old one'],
  ['The same house, in German.', 'de', 'Ich möchte Starfall Harbour zwei sehen', 'Wie lange geht der Film noch?'],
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
    mcp_transport: 'http',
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
  const post = async (path: string, body: object): Promise<{ result: string; speech?: string }> => {
    const response = await fetch(`${url}/${path}`, { method: 'POST', body: JSON.stringify(body) });
    return (await response.json()) as { result: string; speech?: string };
  };
  const call = async (tool: string, args: object): Promise<string> => (await post(`call/${tool}`, args)).result;
  const waitUntil = (tool: string, holds: (result: Progress) => boolean | undefined): Promise<unknown> =>
    Deadline.run(WAIT_LIMIT_MS, (deadline) =>
      poll(deadline, POLL_MS, async () => holds(JSON.parse(await call(tool, {}))) || undefined),
    );
  await waitUntil('retrieve_server_status', ({ index }) => index?.ready);
  console.log('emby-mcp is running against a simulated Emby and Home Assistant.');
  for (const [story, tool, args] of TOUR) {
    console.log(`\n# ${story}\n> ${tool} ${JSON.stringify(args)}\n${await call(tool, args)}`);
    // On a busy machine, the TV may still be starting.
    await waitUntil('retrieve_now_playing', ({ state }) => state === 'playing' || state === 'paused');
  }
  for (const [story, language, ...sentences] of DIALOGUES) {
    console.log(`\n# ${story}`);
    for (const text of sentences) {
      const { speech } = await post('converse', { text, language, area: 'Lounge' });
      console.log(`> ${text}\n${speech}`);
    }
  }
  console.log(`
Try next:
  curl ${url}/converse -d '{"text": "watch something funny in the lounge"}'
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
