import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { signedIn, startBridge } from './bridge.ts';
import { shared as clock } from './clock/children.ts';
import { startBridgeInProcess } from './in-process.ts';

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
 * A household for the running test. A concurrent test passes its own context's `onTestFinished` as `cleanUp`.
 * On the virtual clock it is served from this process, unless the test asks for the `built` program, or for something
 * that only a process of its own can have.
 */
export async function household(options = {}, { cleanUp = onTestFinished, built = false, ...how } = {}) {
  const readsLog = options.log_level !== undefined;
  const needsProcess = built || readsLog || how.addOn || how.nodeFlags || how.variables?.TZ || !clock.children;
  const started = await startHousehold(options, { start: needsProcess ? startBridge : startBridgeInProcess, ...how });
  cleanUp(started.close);
  return started;
}

/** One household for a whole suite. Its fields are there once the tests run. */
export function sharedHousehold(options = {}, how = {}) {
  const shared = {};
  beforeAll(async () => {
    Object.assign(shared, await startHousehold(options, how));
  });
  afterAll(() => shared.close?.());
  return shared;
}
