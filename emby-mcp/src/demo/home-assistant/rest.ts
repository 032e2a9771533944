import { type Json, randomId } from '../emby/wire.ts';
import type { Core } from './core.ts';
import { ServiceError } from './service-error.ts';
import { CORE_CONFIG } from './websocket.ts';

/** A string is sent as plain text, and anything else as JSON. */
export type Reply = [status: number, body: unknown];

export interface Discovery {
  service: string;
  config: Json;
}

const ADD_ON = {
  slug: 'local_emby_mcp',
  hostname: 'local-emby-mcp',
  ip_address: '127.0.0.1',
  network: { '8086/tcp': null },
  options: {},
};

/** Over REST a failed action is a bare 500, and bad data or an unknown action a bare 400. */
function callService(core: Core, domain: string, service: string, data: Json): Reply {
  try {
    core.call(domain, service, data);
    return [200, []];
  } catch (error) {
    const isBadRequest = error instanceof ServiceError && ['not_found', 'invalid_format'].includes(error.code);
    return isBadRequest
      ? [400, '400: Bad Request']
      : [500, '500 Internal Server Error\n\nServer got itself in trouble'];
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

/** The add-on declares only the `mcp` service, and announcing it again replaces the first announcement. */
export function supervisorReply(discoveries: Discovery[], line: string, body: Json): Reply {
  if (line === 'GET /addons/self/info') return [200, { result: 'ok', data: ADD_ON }];
  if (line !== 'POST /discovery') return [404, '404: Not Found'];
  if (body.service !== 'mcp') return [403, { result: 'error', message: 'Add-ons must list services they provide.' }];
  discoveries.splice(0, 1, { service: body.service, config: body.config as Json });
  return [200, { result: 'ok', data: { uuid: randomId() } }];
}
