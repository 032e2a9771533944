import { format } from 'node:util';
import { serveOverStdio } from '../mcp/stdio.ts';
import type { Logger } from '../runtime/log.ts';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { joinHomeAssistant } from './add-on.ts';
import { assemble, type Core } from './assemble.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';
import { listen } from './listeners.ts';

interface RunningServer {
  /** Settles when its one client has left. */
  readonly finished?: Promise<unknown>;
  close(): Promise<unknown>;
}

export async function serve(settings: Settings): Promise<number> {
  const stop = stopRequested();
  const core = assemble(settings);
  logLibraryNotices(core.log);
  core.log.info({ version: PRODUCT_VERSION, transport: settings.mcp_transport }, 'Starting');
  const server =
    settings.mcp_transport === 'stdio' ? serveOverStdio(core, core.accounts.stored()) : await serveOverHttp(core);
  core.start();
  await Promise.race([stop, server.finished ?? stop]);
  await stopPromptly(() => server.close(), core.stop);
  return 0;
}

/** oidc-provider takes no logger, and its notices on the console would be plain text among the JSON lines. */
function logLibraryNotices(log: Logger): void {
  for (const level of ['info', 'warn'] as const) console[level] = (...parts): void => log[level](format(...parts));
}

async function serveOverHttp(core: Core): Promise<RunningServer> {
  const listeners = await listen(core);
  if (!core.services.settings.add_on) return listeners;
  const addOn = joinHomeAssistant(core, listeners);
  return { close: () => Promise.all([addOn.close(), listeners.close()]) };
}
