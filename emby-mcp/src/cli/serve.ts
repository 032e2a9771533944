import { format } from 'node:util';
import type { Logger } from '../runtime/log.ts';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { assemble, type Core } from './assemble.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';

interface Door {
  /** Settles when its one client has left. */
  readonly finished?: Promise<unknown>;
  close(): Promise<unknown>;
}

export async function serve(settings: Settings): Promise<number> {
  const stop = stopRequested();
  const core = assemble(settings);
  logLibraryNotices(core.log);
  core.log.info({ version: PRODUCT_VERSION, transport: settings.mcp_transport }, 'Starting');
  const door = await (settings.mcp_transport === 'stdio' ? openStdio(core) : openHttp(core));
  core.start();
  await Promise.race([stop, door.finished ?? stop]);
  await stopPromptly(() => door.close(), core.stop);
  return 0;
}

/** oidc-provider takes no logger, and its notices on the console would be plain text among the JSON lines. */
function logLibraryNotices(log: Logger): void {
  for (const level of ['info', 'warn'] as const) console[level] = (...parts): void => log[level](format(...parts));
}

async function openHttp(core: Core): Promise<Door> {
  const listeners = await (await import('./listeners.ts')).listen(core);
  if (!core.services.settings.add_on) return listeners;
  const addOn = (await import('./add-on.ts')).joinHomeAssistant(core, listeners);
  return { close: () => Promise.all([addOn.close(), listeners.close()]) };
}

async function openStdio(core: Core): Promise<Door> {
  const { serveOverStdio } = await import('../mcp/stdio.ts');
  return serveOverStdio(core, core.accounts.stored());
}
