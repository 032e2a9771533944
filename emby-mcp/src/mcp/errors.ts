import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { FAILURE_STATUS, Failure, isFailure } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';

/** Only tools can fail inside a result. Everything else fails as JSON-RPC, with the same code and message. */
export function asProtocolError(error: unknown, log: Logger, resourceUri?: string): ProtocolError {
  if (error instanceof ProtocolError) return error;
  if (!isFailure(error)) log.error({ err: error }, 'An MCP request failed unexpectedly');
  const { code, message } = isFailure(error) ? error : new Failure('internal', 'Something went wrong; see the log.');
  if (code === 'not_found' && resourceUri !== undefined) return new ResourceNotFoundError(resourceUri, message);
  const kind = FAILURE_STATUS[code] < 500 ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  return new ProtocolError(kind, message, { error: code });
}
