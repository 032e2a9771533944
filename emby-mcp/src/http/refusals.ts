import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { FAILURE_STATUS, Failure, isFailure } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { PRODUCT_NAME } from '../runtime/product.ts';
import { spokenRefusal } from './converse-route.ts';
import { MAX_BODY_BYTES } from './json-body.ts';

const JSON_RPC_CODE = { parseError: -32700, serverError: -32000 };

/** For a page, where a challenge would make the browser ask for a password in a box of its own. */
export function withStatusOf(reply: FastifyReply, { code, details }: Failure): FastifyReply {
  if (details.retry_after_seconds !== undefined) reply.header('retry-after', details.retry_after_seconds);
  return reply.code(FAILURE_STATUS[code]);
}

/** Sets the status and headers that go with a failure. */
export function markFailed(reply: FastifyReply, failure: Failure): FastifyReply {
  if (failure.code === 'unauthorized')
    reply.header('www-authenticate', `Basic realm="${PRODUCT_NAME}", charset="UTF-8"`);
  return withStatusOf(reply, failure);
}

export function asFailure(error: unknown, log: Logger): Failure {
  if (isFailure(error)) return error;
  const { statusCode = 500, code } = error as FastifyError;
  if (statusCode === 413)
    return new Failure('too_large', `The request body is larger than ${MAX_BODY_BYTES / 1024} KiB.`);
  if (statusCode < 500) return new Failure('bad_argument', `The request is malformed (${code}).`);
  log.error({ err: error }, 'A request failed unexpectedly');
  return new Failure('internal', 'Something went wrong; see the log.');
}

/** Home Assistant shows its model nothing but `result`, so every refusal outside MCP has one. */
export function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply, log: Logger): FastifyReply {
  const failure = asFailure(error, log);
  if (failure.code === 'unauthorized' || failure.code === 'forbidden') {
    log.debug({ peer: request.ip, reason: failure.message }, 'A request was refused');
  }
  markFailed(reply, failure);
  const spoken = /^\/converse\b/.test(request.url) ? spokenRefusal(failure, request) : {};
  if (!/^\/mcp\b/.test(request.url)) return reply.send({ result: JSON.stringify(failure), ...spoken });
  const code = failure.code === 'bad_argument' ? JSON_RPC_CODE.parseError : JSON_RPC_CODE.serverError;
  return reply.send({ jsonrpc: '2.0', error: { code, message: failure.message }, id: null });
}
