import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** The raw response, for a library to write to, with the headers that were set so far. */
export function hijack(reply: FastifyReply): ServerResponse {
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) reply.raw.setHeader(name, value);
  return reply.hijack().raw;
}
