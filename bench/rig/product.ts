import { readFileSync } from 'node:fs';
import { signedIn, startBridge } from '../../test/support/bridge.ts';
import { asVariables, launch, until } from '../../test/support/program.ts';

const FILL_LIMIT_MS = 600_000;

/** The options that put the program between the simulators, signed in as the administrator. */
const optionsFor = ({ emby, home }, options = {}) => ({
  ...signedIn(emby),
  ha_url: home.url,
  ha_token: home.token,
  rate_limit_per_minute: 0,
  ...options,
});

/** Keeps a program from outliving a run that fails. */
function tied(program) {
  const kill = () => program.child.kill('SIGKILL');
  process.once('exit', kill);
  program.exited.then(() => process.off('exit', kill));
  return program;
}

export async function startProduct(simulators, options, how = {}) {
  const bridge = await startBridge(optionsFor(simulators, options), how);
  tied(bridge.program);
  return bridge;
}

export const launchOnStdio = (simulators, options) => tied(launch([], asVariables(optionsFor(simulators, options))));

/** Waits until the index covers the caller, and gives its size. */
export const indexed = ({ call }) =>
  until(async () => {
    const { index } = await call('retrieve_server_status');
    return index?.ready && index.items;
  }, FILL_LIMIT_MS);

/** A field of /proc/PID/status, such as VmRSS, in MiB. */
export function memoryOf({ child }, field = 'VmRSS') {
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  return Number(status.match(new RegExp(`${field}:\\s+(\\d+)`))[1]) / 1024;
}

/** A call that failed must never be measured as if it had worked. */
export function succeeded(result, what) {
  if (result.error || ['unconfirmed', 'choose', 'not_found'].includes(result.status))
    throw new Error(`${what} failed: ${JSON.stringify(result)}`);
  return result;
}
