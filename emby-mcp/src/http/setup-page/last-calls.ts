import type { FastifyInstance } from 'fastify';
import type { LastCalls } from '../../setup/assistants.ts';

/** Notes by which route tools are called, so that the set-up page can say which assistants are connected. */
export function noteCalls(app: FastifyInstance, listener: 'main' | 'remote', lastCalls: LastCalls): void {
  app.addHook('onResponse', async ({ routeOptions: { url }, body }, { statusCode }) => {
    if (statusCode >= 400) return;
    if (url === '/call/:tool' && listener === 'main') lastCalls.set('functions', new Date());
    if (url === '/mcp' && (body as { method?: unknown } | null | undefined)?.method === 'tools/call')
      lastCalls.set(listener === 'main' ? 'mcp' : 'remote', new Date());
  });
}
