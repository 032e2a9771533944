import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { temporaryFolder, until } from '../../support/program.ts';

export const CORE_URL = 'http://127.0.0.1:8123';
const START_LIMIT_MS = 180_000;

const CONFIGURATION = {
  homeassistant: { internal_url: CORE_URL, time_zone: 'UTC', country: 'GB' },
  ...Object.fromEntries(['api', 'config', 'my', 'assist_satellite'].map((domain) => [domain, {}])),
};

function requireIsolation() {
  if (!process.env.CORE_RIG_DIR || Object.keys(networkInterfaces()).join() !== 'lo')
    throw new Error('Core may start only in a network that has nothing but loopback. Use `npm run test:core`.');
}

/** The `hass` program and its configuration folder. `configuration` is added to configuration.yaml. */
export function coreProcess({ configuration = {}, variables = {} }) {
  const folder = temporaryFolder();
  let child;
  let exited;
  const hass = {
    /** All that Core has logged, across restarts. */
    log: '',
    /** Puts a file in the configuration folder. */
    write(path, content) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    },
    /** Resolves once `isReady` holds. */
    async start(isReady) {
      requireIsolation();
      const install = process.env.CORE_RIG_DIR;
      const env = { PATH: join(install, 'tools/bin'), HOME: folder, SETUP_PORT: new URL(CORE_URL).port, ...variables };
      child = spawn(join(install, 'venv/bin/hass'), ['--config', folder, '--skip-pip', '--log-no-color'], { env });
      exited = once(child, 'close');
      for (const output of [child.stdout, child.stderr]) {
        output.on('data', (text) => {
          hass.log += text;
        });
      }
      await until(() => child.exitCode !== null || isReady().catch(() => false), START_LIMIT_MS);
      if (child.exitCode !== null) throw new Error(`Core exited while starting:\n${hass.log}`);
    },
    async stop(signal = 'SIGTERM') {
      child?.kill(signal);
      await exited;
    },
    async remove() {
      await hass.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  const yaml = stringify({ ...CONFIGURATION, ...configuration }, { version: '1.1', aliasDuplicateObjects: false });
  hass.write('configuration.yaml', `${yaml}automation: !include automations.yaml\n`);
  hass.write('automations.yaml', '[]\n');
  const integrations = fileURLToPath(new URL('custom_components', import.meta.url));
  cpSync(integrations, join(folder, 'custom_components'), { recursive: true });
  return hass;
}
