import type { WebSocket } from 'ws';
import { type Json, randomId } from '../emby/wire.ts';
import { type Core, USERS } from './core.ts';
import { ServiceError } from './service-error.ts';

const CORE_VERSION = '2026.11.0';
export const CORE_CONFIG = {
  version: CORE_VERSION,
  location_name: 'Home',
  state: 'RUNNING',
  components: ['api', 'assist_satellite', 'automation', 'config', 'conversation', 'media_player'],
};

function resultOf(core: Core, message: Json): unknown {
  switch (message.type) {
    case 'get_states':
      return core.states();
    case 'get_config':
      return { ...CORE_CONFIG, language: core.installation.language };
    case 'config_entries/get':
      return core.installation.entries;
    case 'config/area_registry/list':
      return core.areas();
    case 'config/device_registry/list':
      return core.devices();
    case 'config/entity_registry/list':
      return core.entities();
    case 'config/auth/list':
      return Object.values(USERS).map((user) => ({ ...user, is_active: true, system_generated: false }));
    case 'automation/config': {
      const automation = core.automations.find(message.entity_id);
      if (!automation) throw new ServiceError('not_found', 'Entity not found');
      return { config: automation.config };
    }
    case 'subscribe_events':
      return null;
    case 'call_service': {
      const response = core.call(
        String(message.domain),
        String(message.service),
        Object.assign({}, message.service_data, message.target),
      );
      return { context: { id: randomId(), parent_id: null, user_id: null }, response };
    }
    default:
      throw new ServiceError('unknown_command', 'Unknown command.');
  }
}

function answer(core: Core, message: Json): Json {
  if (message.type === 'ping') return { type: 'pong' };
  try {
    return { type: 'result', success: true, result: resultOf(core, message) };
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    return failure(error.code, error.message);
  }
}

const failure = (code: string, message: string): Json => ({ type: 'result', success: false, error: { code, message } });

/** Core's WebSocket API: the client authenticates, then sends commands whose ids must rise. */
export function converse(socket: WebSocket, core: Core, token: string): void {
  const send = (frame: Json): void => socket.send(JSON.stringify(frame));
  let isAuthenticated = false;
  let lastId = 0;

  function subscribe(id: number, event_type: string): void {
    const forward = (data: Json): void => send({ id, type: 'event', event: { event_type, data } });
    core.events.on(event_type, forward);
    socket.on('close', () => core.events.off(event_type, forward));
  }

  function receive(message: Json): void {
    const { id } = message;
    if (!isAuthenticated) {
      isAuthenticated = message.type === 'auth' && message.access_token === token;
      send(
        isAuthenticated
          ? { type: 'auth_ok', ha_version: CORE_VERSION }
          : { type: 'auth_invalid', message: 'Invalid access token or password' },
      );
      if (!isAuthenticated) socket.close();
    } else if (typeof id !== 'number') send({ id, ...failure('invalid_format', 'Message incorrectly formatted.') });
    else if (id <= lastId) send({ id, ...failure('id_reuse', 'Identifier values have to increase.') });
    else {
      lastId = id;
      if (message.type === 'subscribe_events') subscribe(id, String(message.event_type));
      send({ id, ...answer(core, message) });
    }
  }

  socket.on('error', () => socket.terminate());
  socket.on('message', (frame) => {
    try {
      receive(JSON.parse(String(frame)));
    } catch {
      socket.close();
    }
  });
  send({ type: 'auth_required', ha_version: CORE_VERSION });
}
