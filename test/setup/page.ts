import { readFileSync, rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { restClient, signedIn } from '../support/bridge.ts';
import { loadParts } from '../support/in-process.ts';
import { temporaryFolder, until } from '../support/program.ts';
import { pageVisitor } from './visitor.ts';

export const MARKUP = '"><marquee>Boo';
export const INGRESS = '172.30.32.2';
export const LOOPBACK = '127.0.0.1';
export const MANIFEST = parse(readFileSync('emby-mcp/config.yaml', 'utf8'));

/** The options of a new installation, but for the addresses, which stay on this machine. */
export const NEW_OPTIONS = {
  ...MANIFEST.options,
  emby_server_url: `http://${LOOPBACK}:9`,
  mcp_listen_addr: `${LOOPBACK}:0`,
  log_level: 'ERROR',
};

export const SIGNED_OUT = { emby_server_url: NEW_OPTIONS.emby_server_url, emby_username: '', emby_password: '' };
export const LOUNGE = { names: 'lounge', emby_device_id: 'lounge-tv', ha_entity: 'media_player.lg', ha_source: 'Emby' };

/** An add-on in this process, with the options that a Supervisor holds. Its page takes requests from `peer`. */
export async function startAddOn({ url, token, supervisor }, data_dir, peer = INGRESS) {
  const { AddOn, assemble, parseSettings } = loadParts();
  const { data: options } = supervisor.reply('GET /addons/self/options/config', {})[1];
  const variables = { supervisor_url: url, supervisor_token: token, data_dir, ingress_port: 0 };
  // As in the demo, so that the remote port stays closed.
  const settings = parseSettings({ ...options, ...variables }, { addOn: false });
  const addOn = new AddOn(assemble(settings), { host: LOOPBACK, peer });
  await addOn.started;
  return addOn;
}

/**
 * For the running test: a signed-in add-on with an LG in the lounge, which is off, and a Shield in the bedroom.
 * `options` may be a function of the two simulators, which can also arrange them.
 */
export async function setupPage(options = {}, peer = INGRESS) {
  const emby = await startEmbySimulator();
  const home = await startHomeAssistantSimulator({ emby });
  const userId = emby.users.adult.id;
  const lg = home.addTv({
    entityId: LOUNGE.ha_entity,
    kind: 'webostv',
    name: 'LG',
    area: 'Lounge',
    player: 'lounge',
    userId,
    off: true,
  });
  home.addTv({ entityId: 'media_player.shield', kind: 'androidtv', name: 'Shield', area: 'Bedroom' });
  const chosen = typeof options === 'function' ? options({ emby, home, lg }) : options;
  home.supervisor.options = { ...NEW_OPTIONS, ...signedIn(emby), ...chosen };
  const dataDir = temporaryFolder();
  const addOn = await startAddOn(home, dataDir, peer);
  onTestFinished(async () => {
    await addOn.close();
    await Promise.all([home.close(), emby.close()]);
    rmSync(dataDir, { recursive: true, force: true });
  });
  const url = `http://${LOOPBACK}:${(await addOn.current()).mainPort}`;
  const sendAs =
    (user, remoteAddress = peer) =>
    (request) =>
      addOn.page.inject({
        ...request,
        remoteAddress,
        headers: { ...request.headers, ...(user && { 'x-remote-user-id': user.id }) },
      });
  return {
    ...restClient(url),
    url,
    emby,
    home,
    lg,
    addOn,
    sendAs,
    page: pageVisitor(sendAs(home.users.admin)),
    saved: () => home.supervisor.options,
    converse: async (text, more = {}) =>
      (await fetch(`${url}/converse`, { method: 'POST', body: JSON.stringify({ text, ...more }) })).json(),
    async indexed() {
      const { accounts, services } = await addOn.current();
      const user = await until(() => accounts.stored().lastUser());
      await until(() => services.titles.status(user).ready);
    },
  };
}
