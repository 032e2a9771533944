import { rmSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { startEmbySimulator } from '../../../emby-mcp/src/demo/emby/simulator.ts';
import { signedIn, startBridge } from '../../support/bridge.ts';
import { temporaryFolder, until } from '../../support/program.ts';
import { restCommands } from '../../voice/blueprint/imported.ts';
import { startRealHome } from './home.ts';
import { startModel } from './model.ts';
import { addSatellite } from './satellite.ts';

export const ADD_ON_URL = 'http://localhost:8085';
export const REMOTE_URL = 'http://127.0.0.1:8086';

/** One TV of each kind that the rig has, switched off, each with an Emby app of its own. */
export const tvSpecs = (emby) =>
  Object.entries({ Den: 'roku', Study: 'webostv', Attic: 'samsungtv' }).map(([area, kind]) => {
    const [name, userId] = [`${area} TV`, emby.users.adult.id];
    const player = emby.addPlayer({ name, userId, open: false });
    return { entityId: `media_player.${area.toLowerCase()}_tv`, kind, name, area, player, userId, off: true };
  });

/**
 * For one test file: a real Core with TVs, a satellite in the Den and a scripted model, a simulated Emby, and the built
 * program as an add-on between them. Its fields are there once the tests run. A failed test prints both logs.
 */
export function sharedHouse(options = {}) {
  const data_dir = temporaryFolder();
  const house = {
    /** Restarts the add-on with these changes to the house's options. */
    async startAddOn(changes = {}) {
      const { emby, home } = house;
      await house.addOn?.stop();
      const player_links = home.tvs.map(({ entityId, name, player }) => ({
        names: name,
        emby_device_id: player.deviceId,
        ha_entity: entityId,
        ha_source: 'Emby',
      }));
      const saved = { ...signedIn(emby), mcp_listen_addr: '0.0.0.0:8085', player_links, ...options, ...changes };
      home.supervisor.options = saved;
      const variables = { SUPERVISOR_URL: home.url, SUPERVISOR_TOKEN: home.token, REMOTE_PORT: '8086' };
      house.addOn = await startBridge({ ...saved, data_dir }, { addOn: true, variables });
    },
    /** Confirms the discovered add-on as its owner would, and returns the new config entry. */
    async acceptDiscovery() {
      const offered = async () =>
        (await house.core.command('config_entries/flow/progress')).find(({ handler }) => handler === 'mcp');
      const { flow_id } = await until(offered);
      return (await house.core.post(`/api/config/config_entries/flow/${flow_id}`)).result;
    },
    /** Makes the satellite talk to the model, which gets the tools of an MCP config entry. */
    async useModel({ title }) {
      const { apis } = await house.core.command('llm/api/list');
      const { id } = apis.findLast(({ name }) => name === title);
      await house.satellite.useAgent(await house.model.addAgent(house.core, [id]));
    },
  };
  beforeAll(async () => {
    house.emby = await startEmbySimulator();
    house.model = await startModel();
    house.home = await startRealHome({ tvs: tvSpecs(house.emby), restCommands: restCommands(ADD_ON_URL) });
    [house.roku, house.webOs, house.universal] = house.home.tvs;
    house.core = house.home.core;
    house.satellite = await addSatellite(house.core, 'Den');
    await house.startAddOn();
    await house.addOn.indexed();
  });
  beforeEach(({ onTestFailed }) => {
    onTestFailed(() => console.error(`Core:\n${house.home.hass.log}\nThe add-on:\n${house.addOn.program.stderr}`));
  });
  afterAll(async () => {
    await house.addOn?.stop();
    await Promise.all([house.home?.close(), house.model?.close(), house.emby?.close()]);
    rmSync(data_dir, { recursive: true, force: true });
  });
  return house;
}
