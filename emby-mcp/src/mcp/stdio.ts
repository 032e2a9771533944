import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Principal } from '../access/caller.ts';
import { PATIENT_LIMIT_MS } from '../tools/time-limits.ts';
import { type Arrival, createMcpServer, type McpParts } from './server.ts';

/** The process is the session. */
export function serveOverStdio(parts: McpParts, principal: Principal): { close(): Promise<void> } {
  const arrival: Arrival = { visit: { principal, session: {} }, remainingMs: () => PATIENT_LIMIT_MS };
  return serveStdio(() => createMcpServer(parts, () => arrival), {
    onerror: (error) => parts.log.warn({ reason: error.message }, 'An MCP message could not be handled'),
  });
}
