import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Accounts } from '../access/sign-ins.ts';
import { readServerInfo } from '../emby/server-info.ts';
import type { EmbyTransport } from '../emby/transport.ts';
import { Deadline } from '../runtime/deadline.ts';

const PROBE_LIMIT_MS = 1500;
/** Anyone may ask, so the answer is shared rather than Emby asked each time. */
const PROBE_TTL_MS = 500;

/** Always 200 and outside the guard: otherwise the watchdog would turn an Emby outage into a restart loop. */
export function addHealthRoutes(app: FastifyInstance, transport: EmbyTransport, accounts: Accounts): void {
  const probe = new LRUCache<'emby', boolean>({
    max: 1,
    ttl: PROBE_TTL_MS,
    fetchMethod: () =>
      Deadline.run(PROBE_LIMIT_MS, (deadline) => readServerInfo(transport, deadline)).then(
        () => true,
        () => false,
      ),
  });
  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/health', async () => ({
    status: 'ok',
    emby_reachable: await probe.fetch('emby'),
    // Remembered and not tried, or anyone could have a wrong password offered until Emby locks the account.
    emby_login_refused: accounts.isStoredLoginRefused || undefined,
  }));
}
