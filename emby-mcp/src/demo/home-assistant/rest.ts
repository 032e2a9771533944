import type { Json } from '../emby/wire.ts';
import type { Core } from './core.ts';
import { ServiceError } from './service-error.ts';
import { CORE_CONFIG } from './websocket.ts';

/** A string is sent as plain text, and anything else as JSON. */
export type Reply = [status: number, body: unknown];

/** Over REST bad data or an unknown action is a bare 400. An action that is refused or fails says why. */
function callService(core: Core, domain: string, service: string, data: Json): Reply {
  try {
    core.call(domain, service, data);
    return [200, []];
  } catch (error) {
    if (!(error instanceof ServiceError)) return [500, '500 Internal Server Error\n\nServer got itself in trouble'];
    if (['not_found', 'invalid_format'].includes(error.code)) return [400, '400: Bad Request'];
    // Only the WebSocket API puts these words first.
    const message = error.message.replace(/^Validation error: /, '');
    return [error.code === 'service_validation_error' ? 400 : 500, { message }];
  }
}

/** `line` is the method and the path, as in `GET /api/states`. */
export function coreReply(core: Core, line: string, body: Json): Reply {
  if (line === 'GET /api/') return [200, { message: 'API running.' }];
  if (line === 'GET /api/config') return [200, CORE_CONFIG];
  if (line === 'GET /api/states') return [200, core.states()];
  const [, entityId] = /^GET \/api\/states\/([^/]+)$/.exec(line) ?? [];
  if (entityId) {
    const state = core.states().find(({ entity_id }) => entity_id === entityId);
    return state ? [200, state] : [404, { message: 'Entity not found.' }];
  }
  const [, domain, service] = /^POST \/api\/services\/(\w+)\/(\w+)$/.exec(line) ?? [];
  return domain && service ? callService(core, domain, service, body) : [404, '404: Not Found'];
}
