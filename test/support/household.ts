import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { signedIn, startBridge } from './bridge.ts';
import { startServer } from './in-process.ts';

/**
 * A simulated Emby and Home Assistant with the built program between them, signed in as the administrator and with
 * its index filled. `options` may be a function of the two simulators, which can also arrange them.
 */
export async function startHousehold(
  options = {},
  { simulator = {}, waitsForIndex = true, start = startBridge, ...how } = {},
) {
  const emby = await startEmbySimulator(simulator);
  const home = await startHomeAssistantSimulator({ emby });
  const chosen = typeof options === 'function' ? await options({ emby, home }) : options;
  const bridge = await start(
    { ...signedIn(emby), rate_limit_per_minute: 0, ...chosen },
    { ...how, variables: { HA_URL: home.url, HA_TOKEN: home.token, ...how.variables } },
  );
  if (waitsForIndex) await bridge.indexed();
  const close = async () => {
    await bridge.stop();
    await Promise.all([home.close(), emby.close()]);
  };
  return { emby, home, bridge, call: bridge.call, close };
}

/**
 * A household for the running test, served as `startServer` sees fit. A concurrent test passes its own context's
 * `onTestFinished` as `cleanUp`.
 */
export async function household(options = {}, { cleanUp = onTestFinished, ...how } = {}) {
  const started = await startHousehold(options, { start: startServer, ...how });
  cleanUp(started.close);
  return started;
}

/** One household for a whole suite. Its fields are there once the tests run. */
export function sharedHousehold(options = {}, how = {}) {
  const shared = {};
  beforeAll(async () => {
    Object.assign(shared, await startHousehold(options, { start: startServer, ...how }));
  });
  afterAll(() => shared.close?.());
  return shared;
}
