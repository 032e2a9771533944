import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basic, ON_LOOPBACK, restClient, startBridge } from './bridge.ts';
import { asVariables, entriesIn, temporaryFolder, until } from './program.ts';

/** Loaded in one go, so that the virtual clock waits for it. */
export const loadParts = () =>
  createRequire(import.meta.url)(`${process.env.EMBY_MCP_COMPILED}/test/support/server-parts.js`);

/** Node itself reads these. */
const isForNode = (variable) => variable === 'TZ' || variable.startsWith('NODE_');

/** A test that sets `log_level` studies the log, and should see the real one. */
const needsProcess = ({ log_level }, { addOn, nodeFlags, variables = {} }) =>
  Boolean(log_level || addOn || nodeFlags) || Object.keys(variables).some(isForNode);

/** Serves from this process if it can. `built` chooses: a test of signals or exit codes needs the built program. */
export function startServer(options, how = {}) {
  const { built = needsProcess(options, how) } = how;
  return built ? startBridge(options, how) : startBridgeInProcess(options, how);
}

/**
 * Like `startBridge`, but serves from this process, which has no code to load or warm up the second time.
 * Its `program` has only the log. That is told of no secrets to look for, so it hides less than the built program's.
 */
export async function startBridgeInProcess(options, { variables = {} } = {}) {
  const { assemble, createLogger, listen, loadSettings, portOf, stopPromptly } = loadParts();
  const folder = temporaryFolder();
  const env = { ...asVariables({ data_dir: folder, ...ON_LOOPBACK, ...options }), ...variables };
  const settings = loadSettings({ env, searchDirectories: [] });
  const program = {
    stderr: '',
    logs: () => entriesIn(program.stderr),
    logged: (message) => until(() => program.logs().find(({ msg }) => msg === message)),
  };
  const write = (line) => {
    program.stderr += line;
  };
  const application = assemble(settings, createLogger({ level: settings.log_level, secrets: [] }, { write }));
  const listeners = await listen(application);
  application.start();
  const url = `http://127.0.0.1:${portOf(listeners.main)}`;
  return {
    ...restClient(url),
    program,
    url,
    as: (user) => restClient(url, basic(user)),
    async stop(signal) {
      if (typeof signal === 'string') throw new Error(`Only a process can be sent ${signal}. Pass \`built: true\`.`);
      await stopPromptly(listeners.close, application.stop);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
