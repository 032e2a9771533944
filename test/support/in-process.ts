import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basic, ON_LOOPBACK, restClient } from './bridge.ts';
import { asVariables, temporaryFolder } from './program.ts';

/** Loaded on first use, so that its libraries see the virtual clock, and in one go, so that the clock waits for it. */
const loadParts = () => createRequire(import.meta.url)(process.env.EMBY_MCP_SERVER_PARTS);

/**
 * Like `startBridge`, but serves from this process, which has no code to load or warm up the second time.
 * It has no `program`: a test of logs, signals or exit codes needs the built one.
 */
export async function startBridgeInProcess(options, { variables = {} } = {}) {
  const { assemble, createLogger, listen, loadSettings, portOf, stopPromptly } = loadParts();
  const folder = temporaryFolder();
  const env = { ...asVariables({ data_dir: folder, ...ON_LOOPBACK, ...options }), ...variables };
  const settings = loadSettings({ env, searchDirectories: [] });
  const application = assemble(settings, createLogger({ level: settings.log_level, secrets: [] }, { write() {} }));
  const listeners = await listen(application);
  application.start();
  const url = `http://127.0.0.1:${portOf(listeners.main)}`;
  return {
    ...restClient(url),
    url,
    as: (user) => restClient(url, basic(user)),
    async stop() {
      await stopPromptly(listeners.close, application.stop);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
