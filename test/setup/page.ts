import { rmSync } from 'node:fs';
import { assemble } from '../../emby-mcp/src/cli/assemble.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { createSetupApp, ingressAccess } from '../../emby-mcp/src/http/setup-page/app.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { signedIn } from '../support/bridge.ts';
import { temporaryFolder, until } from '../support/program.ts';

export const MARKUP = '"><marquee>Boo';

/** An add-on's set-up page in this process, where requests can be given any peer. Its second link is broken. */
export async function startSetupPage(pageAccess = undefined) {
  const emby = await startEmbySimulator();
  const home = await startHomeAssistantSimulator({ emby });
  const [lounge, userId] = ['media_player.lounge', emby.users.adult.id];
  home.addTv({ entityId: lounge, kind: 'webostv', name: 'LG', area: 'Lounge', player: 'lounge', userId, off: true });
  home.addTv({ entityId: 'media_player.shield', kind: 'androidtv', name: 'Shield', area: 'Bedroom' });
  home.addTv({ entityId: 'media_player.odd', kind: 'cast', name: MARKUP, area: MARKUP });
  emby.addPlayer({ name: MARKUP, deviceId: MARKUP, client: MARKUP, userId });
  emby.addItem({ type: 'Movie', name: MARKUP, year: 2020 });
  const options = {
    ...signedIn(emby),
    supervisor_url: home.url,
    supervisor_token: home.token,
    data_dir: temporaryFolder(),
    log_level: 'ERROR',
    player_links: [
      { names: 'lounge', emby_device_name: 'Lounge TV', ha_entity: lounge, ha_source: 'Emby' },
      { names: `attic ${MARKUP}`, emby_device_name: 'Attic', ha_entity: 'media_player.gone', ha_source: 'Emby' },
    ],
  };
  const application = assemble(parseSettings(options, { addOn: true }));
  application.start();
  const user = await until(() => application.accounts.stored().lastUser());
  await until(() => application.services.titles.status(user).ready);
  const app = createSetupApp({
    ...application,
    mainPort: 8085,
    pageAccess: pageAccess ?? ingressAccess(application.services.home),
  });
  const close = async () => {
    await Promise.all([app.close(), application.stop()]);
    await Promise.all([home.close(), emby.close()]);
    rmSync(options.data_dir, { recursive: true, force: true });
  };
  return { app, application, emby, home, close };
}
