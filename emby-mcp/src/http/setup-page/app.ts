import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Accounts } from '../../access/sign-ins.ts';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import { sameAddress } from '../../players/links.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import type { ToolTable } from '../../tools/table.ts';
import type { Services } from '../../tools/tool.ts';
import { createBareApp } from '../app.ts';

const SUPERVISOR_ADDRESS = '172.30.32.2';
const ADMINISTRATOR_CHECK_MS = 3000;

/** Who may see the page. */
export interface PageAccess {
  /** The one address from which requests are taken. */
  readonly peer: string;
  isAdministrator(request: FastifyRequest): Promise<boolean>;
}

export interface SetupPageParts {
  readonly services: Services;
  readonly accounts: Accounts;
  readonly table: ToolTable;
  readonly log: Logger;
  /** Where the main listener is bound, unless it could not be. */
  readonly mainPort?: number;
  readonly pageAccess: PageAccess;
}

/** Any Home Assistant user can reach ingress. The Supervisor says which one it is; Core says what they are. */
export function ingressAccess(home: HomeAssistant | undefined): PageAccess {
  return {
    peer: SUPERVISOR_ADDRESS,
    async isAdministrator({ headers }): Promise<boolean> {
      const userId = headers['x-remote-user-id'];
      if (!home || typeof userId !== 'string') return false;
      const ids = await home.administratorIds(AbortSignal.timeout(ADMINISTRATOR_CHECK_MS)).catch(tolerate());
      return ids?.includes(userId) ?? false;
    },
  };
}

/** A listener of its own, so that ingress cannot reach the tools as a trusted peer. The page loads on its first visit. */
export function createSetupApp(parts: SetupPageParts): FastifyInstance {
  const app = createBareApp(parts.log);
  app.addHook('onRequest', async (request) => {
    if (!sameAddress(request.socket.remoteAddress, parts.pageAccess.peer)) {
      throw new Failure('forbidden', "Open this page from the add-on's page in Home Assistant.");
    }
    if (request.is404) throw new Failure('not_found', 'This port serves only the set-up page.');
  });
  app.get('/', async (request, reply) => (await import('./routes.ts')).showPage(parts, request, reply));
  app.get('/artwork', async (request, reply) => (await import('./routes.ts')).showArtwork(parts, request, reply));
  return app;
}
