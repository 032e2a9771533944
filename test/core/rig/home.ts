// One interface over the real Core and the simulated one. Each start function takes `{ emby, tvs }`, and gives:
// the Supervisor's `url` and `token`, its `discoveries`, the `tvs` in the order given, `stop()` and `start()` for
// Core alone, and `close()`.
// A TV has `entityId`, `player`, `behaviour`, `turnOnCount` and `powerOff()`.
import { startHomeAssistantSimulator } from '../../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { until } from '../../support/program.ts';
import { coreApi, onboard } from './core-api.ts';
import { coreProcess } from './core-process.ts';
import { startSupervisor } from './supervisor.ts';
import { startTvs } from './tvs/tvs.ts';

export async function startSimulatedHome({ emby, tvs }) {
  const home = await startHomeAssistantSimulator({ emby });
  return { ...home, tvs: tvs.map((spec) => Object.assign(home.addTv(spec), { player: spec.player })) };
}

/** Also gives `core`, its API; `hass`, its process; and `supervisor`, which holds the options. */
export async function startRealHome({ tvs: specs = [], restCommands = {} }) {
  let core = coreApi();
  const tvs = await startTvs(specs);
  const supervisor = await startSupervisor(() => core.token);
  const hass = coreProcess({
    configuration: { media_player: tvs.players, rest_command: { ...tvs.restCommands, ...restCommands } },
    variables: supervisor.coreVariables,
  });
  const isRunning = async () => (await core.get('/api/config')).state === 'RUNNING';
  const start = async () => {
    await hass.start(isRunning);
    await tvs.onCoreStart(core);
  };
  const close = async () => {
    await hass.remove();
    tvs.close();
    supervisor.close();
  };
  try {
    await hass.start(() => core.get('/api/onboarding'));
    core = coreApi(await onboard());
    await until(isRunning, 120_000);
    await tvs.addTo(core);
  } catch (error) {
    await close();
    throw new Error(`Core was not set up. Its log:\n${hass.log}`, { cause: error });
  }
  return {
    url: supervisor.url,
    token: supervisor.token,
    discoveries: supervisor.simulated.discoveries,
    tvs: tvs.devices,
    stop: hass.stop,
    start,
    close,
    core,
    hass,
    supervisor: supervisor.simulated,
  };
}
