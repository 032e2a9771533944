import type { Connections } from '../../access/connections.ts';
import type { OAuthClients } from '../../access/oauth-clients.ts';
import type { Accounts } from '../../access/sign-ins.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Site } from './site.ts';

export interface OAuthParts {
  readonly site: Site;
  readonly accounts: Accounts;
  readonly connections: Connections;
  readonly clients: OAuthClients;
  readonly log: Logger;
}
