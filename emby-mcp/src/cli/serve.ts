import { format } from 'node:util';
import { serveOverStdio } from '../mcp/stdio.ts';
import type { Logger } from '../runtime/log.ts';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { AddOn } from './add-on.ts';
import { type Application, assemble } from './assemble.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';
import { listen } from './listeners.ts';

interface RunningServer {
  /** Settles when its one client has left. */
  readonly finished?: Promise<unknown>;
  close(): Promise<unknown>;
}

export async function serve(settings: Settings): Promise<number> {
  const stop = stopRequested();
  const application = assemble(settings);
  logLibraryNotices(application.log);
  // A fault in one background request must not stop the house's other playback, timers and sessions.
  process.on('unhandledRejection', (error) => application.log.error({ err: error }, 'A background task failed'));
  application.log.info({ version: PRODUCT_VERSION, transport: settings.mcp_transport }, 'Starting');
  const server = await startServer(application);
  await Promise.race([stop, server.finished ?? stop]);
  await stopPromptly(() => server.close());
  return 0;
}

/** oidc-provider takes no logger, and its notices on the console would be plain text among the JSON lines. */
function logLibraryNotices(log: Logger): void {
  for (const level of ['info', 'warn'] as const) console[level] = (...parts): void => log[level](format(...parts));
}

async function startServer(application: Application): Promise<RunningServer> {
  const { mcp_transport, add_on } = application.services.settings;
  if (mcp_transport === 'http' && add_on) {
    const addOn = new AddOn(application);
    await addOn.started;
    return addOn;
  }
  const server: RunningServer =
    mcp_transport === 'stdio' ? serveOverStdio(application, application.accounts.stored()) : await listen(application);
  application.start();
  return { finished: server.finished, close: () => Promise.allSettled([server.close(), application.stop()]) };
}
