import { McpServer } from '@modelcontextprotocol/server';
import { Deadline } from '../deadline.ts';
import type { Logger } from '../log.ts';
import { PRODUCT_NAME, PRODUCT_VERSION } from '../product.ts';
import type { ToolTable, Visit } from '../tools/table.ts';
import type { ReportProgress, Services } from '../tools/tool.ts';

export interface McpParts {
  readonly table: ToolTable;
  readonly services: Services;
  readonly log: Logger;
}

/** What a door knows of one request. */
export interface Arrival {
  readonly visit: Visit;
  /** What is left of the time within which the caller was promised an answer. */
  remainingMs(): number;
}

/** Gives the arrival of a request from whatever the door attached to it as `authInfo.extra`. */
export type ArrivalOf = (attached: Record<string, unknown> | undefined) => Arrival;

/**
 * An MCP server over the tool table. It sets the handlers itself because `registerTool` would convert every schema
 * again for each `tools/list`, which Home Assistant sends with every call.
 */
export function createMcpServer({ table, services, log }: McpParts, arrivalOf: ArrivalOf): McpServer {
  const mcp = new McpServer({ name: PRODUCT_NAME, version: PRODUCT_VERSION });
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });

  server.setRequestHandler('tools/list', async (_, context) => ({
    tools: await table.listFor(arrivalOf(context.http?.authInfo?.extra).visit),
  }));

  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const { visit, remainingMs } = arrivalOf(context.http?.authInfo?.extra);
    const progressToken = params._meta?.progressToken;
    const reportProgress: ReportProgress | undefined =
      progressToken === undefined
        ? undefined
        : (progress) => {
            // A client that has gone needs no progress, and its call ends by itself.
            context.mcpReq
              .notify({ method: 'notifications/progress', params: { progressToken, ...progress } })
              .catch(() => undefined);
          };
    const { text, failure } = await Deadline.run(
      remainingMs(),
      (deadline) => table.call(params.name, params.arguments ?? {}, { ...visit, reportProgress }, deadline),
      context.mcpReq.signal,
    );
    if (services.settings.debug.mcp)
      log.debug({ tool: params.name, sent: params.arguments, body: JSON.parse(text) }, 'MCP call');
    return { content: [{ type: 'text', text }], isError: failure ? true : undefined };
  });
  return mcp;
}
