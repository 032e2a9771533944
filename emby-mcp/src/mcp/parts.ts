import type { Connections } from '../access/connections.ts';
import type { Accounts } from '../access/sign-ins.ts';
import type { Logger } from '../runtime/log.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';

export interface McpParts {
  readonly table: ToolTable;
  readonly services: Services;
  readonly accounts: Accounts;
  readonly connections?: Connections;
  readonly log: Logger;
}

/** What a door knows of one request. */
export interface RequestContext {
  readonly callContext: CallContext;
  /** What is left of the time within which the caller was promised an answer. */
  remainingMs(): number;
}
