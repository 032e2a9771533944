import type { Accounts } from '../../access/sign-ins.ts';
import type { Logger } from '../../runtime/log.ts';
import type { OAuthClients } from './clients.ts';
import type { Connections } from './connections.ts';
import type { Site } from './site.ts';

export interface OAuthDependencies {
  readonly site: Site;
  readonly accounts: Accounts;
  readonly connections: Connections;
  readonly clients: OAuthClients;
  readonly log: Logger;
}
