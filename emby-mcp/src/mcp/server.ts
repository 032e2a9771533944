import {
  CLIENT_CAPABILITIES_META_KEY,
  McpServer,
  type ServerCapabilities,
  type ServerContext,
  type ServerEvent,
  type ServerExtension,
} from '@modelcontextprotocol/server';
import { Deadline } from '../runtime/deadline.ts';
import { Failure } from '../runtime/failure.ts';
import { PRODUCT_NAME, PRODUCT_VERSION } from '../runtime/product.ts';
import type { CallContext } from '../tools/table.ts';
import type { ReportProgress } from '../tools/tool.ts';
import { complete } from './completion.ts';
import type { McpDependencies, RequestContext } from './dependencies.ts';
import { asProtocolError } from './errors.ts';
import { APPS_CAPABILITIES, showsApps } from './posters/capability.ts';
import { callPageTool, listPageTools, pageToolCalled } from './posters/page-tools.ts';
import { listViews, readView, withView } from './posters/views.ts';
import { getPrompt, listPrompts } from './prompts.ts';
import { listResources, listTemplates, locate, noSuchResource, readResource, SCHEME } from './resources.ts';
import type { Subscriber } from './subscriber.ts';

const CAPABILITIES: ServerCapabilities = {
  tools: { listChanged: true },
  resources: { subscribe: true },
  prompts: {},
  completions: {},
  ...APPS_CAPABILITIES,
};

interface McpServerOptions {
  requestContextOf(context: ServerContext): RequestContext;
  /** Absent where there is no session to remember `resources/subscribe`. */
  readonly subscriber?: Subscriber;
  readonly extensions?: ServerExtension[];
}

/** Sends a change to the client. One that has gone has nothing to miss. */
export function sendChange({ server }: McpServer, event: ServerEvent): void {
  const sending =
    event.kind === 'resource_updated' ? server.sendResourceUpdated({ uri: event.uri }) : server.sendToolListChanged();
  sending.catch(() => undefined);
}

function progressReporter({ mcpReq }: ServerContext): ReportProgress | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (progress) => {
    // A client that has gone needs no progress, and its call ends by itself.
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, ...progress } }).catch(() => undefined);
  };
}

/**
 * An MCP server over the tool table. It sets the handlers itself because `registerTool` would convert every schema
 * again for each `tools/list`, which Home Assistant sends with every call.
 */
export function createMcpServer(
  deps: McpDependencies,
  { requestContextOf, subscriber, extensions }: McpServerOptions,
): McpServer {
  const { table, services, log } = deps;
  const mcp = new McpServer({ name: PRODUCT_NAME, version: PRODUCT_VERSION }, { extensions });
  const { server } = mcp;
  server.registerCapabilities(CAPABILITIES);

  const answer = <T>(
    context: ServerContext,
    work: (callContext: CallContext, deadline: Deadline) => Promise<T>,
    resourceUri?: string,
  ): Promise<T> => {
    const { callContext, remainingMs } = requestContextOf(context);
    return Deadline.run(remainingMs(), (deadline) => work(callContext, deadline), context.mcpReq.signal).catch(
      (error) => {
        throw asProtocolError(error, log, resourceUri);
      },
    );
  };
  const givenTools = <T>(context: ServerContext, work: (tools: ReadonlySet<string>) => T): Promise<T> =>
    answer(context, async (callContext) => work(new Set((await table.listFor(callContext)).map(({ name }) => name))));

  // On 2026-07-28 every request says what its client can do. Before that, only `initialize` does.
  const isForApps = ({ mcpReq }: ServerContext): boolean =>
    showsApps(
      (mcpReq.envelope as Record<string, unknown> | undefined)?.[CLIENT_CAPABILITIES_META_KEY] ??
        server.getClientCapabilities(),
    );

  server.setRequestHandler('tools/list', async (_, context) => {
    const tools = await table.listFor(requestContextOf(context).callContext);
    if (!isForApps(context)) return { tools };
    return { tools: [...tools.map(withView), ...listPageTools(new Set(tools.map(({ name }) => name)))] };
  });
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const pageTool = pageToolCalled(params.name);
    if (pageTool)
      return answer(context, (callContext, deadline) =>
        callPageTool(deps, pageTool, params.arguments, callContext, deadline),
      );
    const reportProgress = progressReporter(context);
    const { text, failure, notice } = await answer(context, (callContext, deadline) =>
      table.call(params.name, params.arguments ?? {}, { ...callContext, reportProgress }, deadline),
    );
    if (services.settings.debug.mcp)
      log.debug({ tool: params.name, sent: params.arguments, body: JSON.parse(text) }, 'MCP call');
    const texts = notice === undefined ? [text] : [text, notice];
    return {
      content: texts.map((each) => ({ type: 'text' as const, text: each })),
      isError: failure ? true : undefined,
    };
  });

  server.setRequestHandler('resources/list', (_, context) =>
    givenTools(context, (tools) => ({
      resources: [...listResources(tools), ...(isForApps(context) ? listViews(tools) : [])],
    })),
  );
  server.setRequestHandler('resources/templates/list', (_, context) =>
    givenTools(context, (tools) => ({ resourceTemplates: listTemplates(tools) })),
  );
  server.setRequestHandler('resources/read', ({ params: { uri } }, context) =>
    answer(
      context,
      async (callContext, deadline) => (await readView(uri)) ?? readResource(deps, uri, callContext, deadline),
      uri,
    ),
  );
  server.setRequestHandler('resources/subscribe', ({ params: { uri } }, context) => {
    const subscribe = async (callContext: CallContext): Promise<Record<string, never>> => {
      if (!subscriber) throw new Failure('unavailable', 'Subscribing needs a session. Send the Mcp-Session-Id header.');
      if (uri.startsWith(SCHEME) && !locate(uri)) throw noSuchResource();
      await subscriber.subscribeTo([...subscriber.uris, uri], callContext);
      return {};
    };
    return answer(context, subscribe, uri);
  });
  server.setRequestHandler('resources/unsubscribe', async ({ params }, context) => {
    const kept = subscriber?.uris.filter((uri) => uri !== params.uri) ?? [];
    await subscriber?.subscribeTo(kept, requestContextOf(context).callContext);
    return {};
  });

  server.setRequestHandler('prompts/list', (_, context) =>
    givenTools(context, (tools) => ({ prompts: listPrompts(tools) })),
  );
  server.setRequestHandler('prompts/get', ({ params }, context) =>
    givenTools(context, (tools) => getPrompt(tools, params.name, params.arguments ?? {})),
  );
  server.setRequestHandler('completion/complete', ({ params }, context) =>
    answer(context, (callContext, deadline) => complete(deps, params.argument, callContext, deadline)),
  );
  return mcp;
}
