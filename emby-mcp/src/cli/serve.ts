import { once } from 'node:events';
import { PRODUCT_VERSION } from '../product.ts';
import type { Settings } from '../settings/schema.ts';
import { assemble, type Core } from './assemble.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';

export async function serve(settings: Settings): Promise<number> {
  const stop = stopRequested();
  const core = assemble(settings);
  core.log.info({ version: PRODUCT_VERSION, transport: settings.mcp_transport }, 'Starting');
  const isStdio = settings.mcp_transport === 'stdio';
  const door = await (isStdio ? openStdio(core) : openHttp(core));
  core.start();
  await Promise.race(isStdio ? [stop, once(process.stdin, 'close'), once(process.stdin, 'end')] : [stop]);
  await stopPromptly(() => door.close(), core.stop);
  return 0;
}

async function openHttp(core: Core): Promise<{ close(): Promise<unknown> }> {
  const listeners = await (await import('./listeners.ts')).listen(core);
  if (!core.services.settings.add_on) return listeners;
  const addOn = (await import('./add-on.ts')).joinHomeAssistant(core, listeners);
  return { close: () => Promise.all([addOn.close(), listeners.close()]) };
}

async function openStdio(core: Core): Promise<{ close(): Promise<void> }> {
  const { serveOverStdio } = await import('../mcp/stdio.ts');
  return serveOverStdio(core, core.accounts.stored());
}
