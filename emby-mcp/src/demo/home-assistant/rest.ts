import type { Json } from '../emby/wire.ts';
import type { SimulatedAutomations } from './automations.ts';
import type { Core } from './core.ts';
import { ServiceError } from './service-error.ts';
import { CORE_CONFIG } from './websocket.ts';

/** A string is sent as plain text, and anything else as JSON. */
export type Reply = [status: number, body: unknown];

const CRASH: Reply = [500, '500 Internal Server Error\n\nServer got itself in trouble'];

/** Over REST bad data or an unknown action is a bare 400. An action that is refused or fails says why. */
function callService(core: Core, domain: string, service: string, data: Json): Reply {
  try {
    core.call(domain, service, data);
    return [200, []];
  } catch (error) {
    if (!(error instanceof ServiceError)) return CRASH;
    if (['not_found', 'invalid_format'].includes(error.code)) return [400, '400: Bad Request'];
    // Only the WebSocket API puts these words first.
    const message = error.message.replace(/^Validation error: /, '');
    return [error.code === 'service_validation_error' ? 400 : 500, { message }];
  }
}

function editAutomation(automations: SimulatedAutomations, method: string, id: string, body: Json): Reply {
  const saved = automations.file.get(id);
  if (method !== 'POST' && !saved) return [method === 'GET' ? 404 : 400, { message: 'Resource not found' }];
  if (method === 'GET') return [200, saved];
  if (!automations.isWritable) return CRASH;
  if (method === 'POST') automations.save(id, body);
  else automations.remove(id);
  return [200, { result: 'ok' }];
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
  const [, method, id] = /^(GET|POST|DELETE) \/api\/config\/automation\/config\/(\w+)$/.exec(line) ?? [];
  if (method && id) return editAutomation(core.automations, method, id, body);
  const [, eventType] = /^POST \/api\/events\/(\w+)$/.exec(line) ?? [];
  if (eventType) {
    core.events.emit(eventType, body);
    return [200, { message: `Event ${eventType} fired.` }];
  }
  const [, domain, service] = /^POST \/api\/services\/(\w+)\/(\w+)$/.exec(line) ?? [];
  return domain && service ? callService(core, domain, service, body) : [404, '404: Not Found'];
}
