import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { Admission } from '../http/admission.ts';
import { createApp } from '../http/app.ts';
import { createGuard, localHostNames } from '../http/guard.ts';
import type { OAuthRoutes } from '../http/oauth/routes.ts';
import { McpEndpoint } from '../mcp/endpoint.ts';
import { errorCode } from '../runtime/failure.ts';
import { SettingsError } from '../settings/error.ts';
import type { Application } from './assemble.ts';

const EVERY_ADDRESS = '0.0.0.0';

export interface Listeners {
  readonly main: FastifyInstance;
  /** The add-on's second port, which can be published and never uses the stored credentials. */
  readonly remote?: FastifyInstance;
  close(): Promise<void>;
}

export function portOf(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo).port;
}

function reasonOf(error: unknown): string {
  return errorCode(error) ?? String(error);
}

async function loadOAuth({
  services: { settings },
  accounts,
  connections,
  log,
}: Application): Promise<OAuthRoutes | undefined> {
  if (!connections || settings.public_url === undefined) return undefined;
  if (settings.restrict_to_localhost && !(settings.add_on && settings.remote_clients)) {
    const remedy = settings.add_on
      ? 'Turn on remote_clients and use the remote port'
      : 'Turn off restrict_to_localhost';
    log.warn(`public_url is set, but clients cannot start OAuth through a proxy. ${remedy}.`);
  }
  const { OAuthRoutes } = await import('../http/oauth/routes.ts');
  return new OAuthRoutes(settings.public_url, settings.data_dir, { accounts, connections, log });
}

/** `prepare` gets each listener before it opens. */
export async function listen(
  application: Application,
  prepare?: (app: FastifyInstance, listener: 'main' | 'remote') => void,
): Promise<Listeners> {
  const { services, accounts, log } = application;
  const { settings } = services;
  const admission = new Admission(accounts, settings, application.connections);
  const oauth = await loadOAuth(application);
  const hosts = localHostNames();
  const mcp = new McpEndpoint(application);
  const create = async (listener: 'main' | 'remote'): Promise<FastifyInstance> => {
    const guard = createGuard({ settings, listener, ownHosts: () => hosts });
    const app = await createApp({ ...application, admission, mcp, guard }, oauth);
    prepare?.(app, listener);
    return app;
  };

  const main = await create('main');
  const remote = settings.add_on ? await create('remote') : undefined;
  const close = async (): Promise<void> => {
    await mcp.close();
    await Promise.all([main.close(), remote?.close()]);
  };

  const { host, port } = settings.mcp_listen_addr;
  try {
    // The remote port can be published, so the stored credentials must never be served on it.
    if (remote && port !== 0 && port === settings.remote_port) throw new Error('it is the remote port');
    await main.listen({ host, port });
    log.info({ host, port: portOf(main) }, 'Listening');
  } catch (error) {
    const message = `Cannot listen on ${host}:${port} (${reasonOf(error)}). Change mcp_listen_addr.`;
    // An add-on that exited would be restarted into the same fault for ever.
    if (!remote) throw new SettingsError(message);
    log.error(message);
  }
  await remote?.listen({ host: EVERY_ADDRESS, port: settings.remote_port }).then(
    () => log.info({ port: portOf(remote) }, 'Listening for the watchdog and remote clients'),
    (error: unknown) =>
      log.error({ port: settings.remote_port, reason: reasonOf(error) }, 'Cannot open the remote port'),
  );
  return { main, remote, close };
}
