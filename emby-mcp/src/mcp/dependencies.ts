import type { Principal } from '../access/caller.ts';
import type { Accounts } from '../access/sign-ins.ts';
import type { Logger } from '../runtime/log.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';

/** What subscriptions need to know of OAuth connections. */
interface ConnectionLookup {
  principal(connectionId: string): Promise<Principal | undefined>;
  onEnded(listener: (connectionId: string) => void): () => void;
}

export interface McpDependencies {
  readonly table: ToolTable;
  readonly services: Services;
  readonly accounts: Accounts;
  readonly connections?: ConnectionLookup;
  readonly log: Logger;
}

/** What an entry point, HTTP or stdio, knows of one request. */
export interface RequestContext {
  readonly callContext: CallContext;
  /** What is left of the time within which the caller was promised an answer. */
  remainingMs(): number;
}
