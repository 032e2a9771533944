import type { Caller } from '../access/caller.ts';
import type { CallContext, ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';

export interface SmokeContext {
  readonly caller: Caller;
  readonly services: Services;
  readonly table: ToolTable;
  readonly callContext: CallContext;
}

/** Something that the program takes for granted about Emby. Its statement is all that a report shows of it. */
export interface Assumption {
  readonly statement: string;
  /** `undefined` when this server has nothing to test it on. */
  holds(probe: SmokeContext): Promise<boolean | undefined>;
}
