import type { User } from '../emby/users.ts';
import { Failure } from '../runtime/failure.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';

export function toolNames(table: ToolTable, { principal, toolsets }: CallContext, user: User | undefined): string[] {
  return table.list({ grants: principal.grants, toolsets, user }).map(({ name }) => name);
}

/** For what shows the same things as a tool without calling it. */
export function requireTool(table: ToolTable, tool: string, callContext: CallContext, user: User): void {
  if (toolNames(table, callContext, user).includes(tool)) return;
  throw new Failure('forbidden', `That needs ${tool}, which is withheld. retrieve_server_status says why.`);
}
