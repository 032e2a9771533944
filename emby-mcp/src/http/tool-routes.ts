import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Conversations } from '../conversation/conversation.ts';
import type { McpDependencies } from '../mcp/dependencies.ts';
import type { McpEndpoint } from '../mcp/endpoint.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure } from '../runtime/failure.ts';
import { PATIENT_LIMIT_MS, VOICE_LIMIT_MS } from '../tools/time-limits.ts';
import { voiceLanguages } from '../voice/triggers.ts';
import type { Admission } from './admission.ts';
import { converse } from './converse-route.ts';
import type { Guard } from './guard.ts';
import { hijack } from './hijack.ts';
import { objectBody, parseJsonBody } from './json-body.ts';
import { markFailed } from './refusals.ts';

export interface ToolRouteDependencies extends McpDependencies {
  readonly guard: Guard;
  readonly admission: Admission;
  readonly mcp: McpEndpoint;
  readonly conversations: Conversations;
}

declare module 'fastify' {
  interface FastifyRequest {
    credentials: 'stored' | 'own';
    arrivedAt: number;
  }
}

/** The MCP requests that reach Emby, and so count as calls. */
const COUNTED_METHODS: ReadonlySet<unknown> = new Set([
  'tools/call',
  'resources/read',
  'resources/subscribe',
  'subscriptions/listen',
  'prompts/get',
  'completion/complete',
  'events/subscribe',
]);

function countCalls(body: unknown): number {
  return [body].flat().filter((message) => COUNTED_METHODS.has((message as { method?: unknown } | null)?.method))
    .length;
}

/** For any other request, revoked credentials are worth a round trip, so that they are refused with a 401. */
function isPlayerCommand(body: unknown): boolean {
  const { method, params } = (body ?? {}) as { method?: unknown; params?: { name?: unknown } | null };
  return method === 'tools/call' && (params?.name === 'play_media' || params?.name === 'control_media_player');
}

function wrongMethod(reply: FastifyReply, allowed: string): FastifyReply {
  const failure = new Failure('bad_argument', `Use ${allowed} here.`);
  return reply
    .code(405)
    .header('allow', allowed)
    .send({ result: JSON.stringify(failure) });
}

/** `/call`, `/converse`, `/tools` and `/mcp`: the ways to the tool table, all behind the guard. */
export function addToolRoutes(
  app: FastifyInstance,
  { table, services, log, guard, admission, mcp, conversations }: ToolRouteDependencies,
): void {
  const { debug } = services.settings;
  const remaining = (request: FastifyRequest, limitMs: number): number =>
    request.arrivedAt + limitMs - performance.now();

  app.decorateRequest('credentials', 'own');
  app.decorateRequest('arrivedAt', 0);
  app.addHook('onRequest', async (request) => {
    request.arrivedAt = performance.now();
    request.credentials = guard({ peer: request.socket.remoteAddress, headers: request.headers });
    // Home Assistant labels its JSON as text, as bytes or not at all.
    request.headers['content-type'] = 'application/json';
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_: FastifyRequest, bytes: Buffer) =>
    parseJsonBody(bytes),
  );

  app.all<{ Params: { tool: string } }>('/call/:tool', async (request, reply) => {
    if (request.method !== 'POST') return wrongMethod(reply, 'POST');
    const { callContext, verdict } = await admission.admit(request, request.credentials, 1, true);
    const given = objectBody(request.body);
    const { tool } = request.params;
    const { text, failure, droppedArguments } = await Deadline.run(remaining(request, VOICE_LIMIT_MS), (deadline) =>
      table.call(tool, given, callContext, deadline),
    );
    await verdict;
    if (debug.rest) log.debug({ tool, sent: given, body: JSON.parse(text) }, 'REST call');
    if (failure) markFailed(reply, failure);
    return { result: text, dropped_arguments: droppedArguments.length > 0 ? droppedArguments : undefined };
  });

  const [defaultLanguage] = voiceLanguages(services.settings);
  app.all('/converse', { config: { defaultLanguage } }, async (request, reply) =>
    request.method === 'POST' ? converse(request, reply, admission, conversations) : wrongMethod(reply, 'POST'),
  );

  app.all('/tools', async (request, reply) => {
    if (request.method !== 'GET') return wrongMethod(reply, 'GET');
    return { tools: await table.listFor((await admission.admit(request, request.credentials, 0)).callContext) };
  });

  app.all('/mcp', async (request, reply) => {
    const { body } = request;
    const { callContext, owner } = await admission.admit(
      request,
      request.credentials,
      countCalls(body),
      isPlayerCommand(body),
    );
    if (request.method === 'POST' && [body ?? []].flat().length === 0)
      throw new Failure('bad_argument', 'The request body is empty.');
    if (debug.mcp) log.debug({ body }, 'MCP request');
    const isHurried = request.credentials === 'stored' || callContext.toolsets?.includes('voice');
    const remainingMs = (): number => remaining(request, isHurried ? VOICE_LIMIT_MS : PATIENT_LIMIT_MS);
    await mcp.handle({
      request: request.raw,
      response: hijack(reply),
      body,
      requestContext: { callContext, remainingMs },
      owner,
    });
    return reply;
  });
}
