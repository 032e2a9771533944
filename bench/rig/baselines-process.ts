// What the program is compared with: a bare Fastify route, and the same definitions wired with `registerTool`.
import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import Fastify from 'fastify';
import { z } from 'zod';

const { tools } = JSON.parse(process.argv[2]);
// Made once and shared by all sessions, which is this wiring at its fastest.
const definitions = tools.map((tool) => ({ ...tool, inputSchema: z.fromJSONSchema(tool.inputSchema) }));
const sessions = new Map();

async function openSession() {
  const server = new McpServer({ name: 'baseline', version: '1.0.0' });
  for (const { name, ...definition } of definitions)
    server.registerTool(name, definition, () => ({ content: [{ type: 'text', text: '{}' }] }));
  const transport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
    onsessionclosed: (id) => sessions.delete(id),
  });
  await server.connect(transport);
  return transport;
}

const app = Fastify();
app.addContentTypeParser('*', { parseAs: 'string' }, async (_, text) => text && JSON.parse(text));
app.post('/call/:tool', async () => ({ result: '{}' }));
app.route({
  method: ['POST', 'DELETE'],
  url: '/mcp',
  async handler(request, reply) {
    const transport = sessions.get(request.headers['mcp-session-id']) ?? (await openSession());
    reply.hijack();
    await transport.handleRequest(request.raw, reply.raw, request.body);
  },
});

process.on('disconnect', () => process.exit());
process.send({ url: await app.listen({ host: '127.0.0.1', port: 0 }) });
