import { exchange } from '../../../emby-mcp/src/home-assistant/socket.ts';
import { until } from '../../support/program.ts';
import { CORE_URL } from './core-process.ts';

/** Creates the owner's account, as the first page of a new Home Assistant does, and returns a token that lasts. */
export async function onboard() {
  const client_id = `${CORE_URL}/`;
  const owner = { name: 'Owner', username: 'owner', password: 'only for tests', language: 'en', client_id };
  const { auth_code: code } = await coreApi().post('/api/onboarding/users', owner);
  const body = new URLSearchParams({ grant_type: 'authorization_code', code, client_id });
  const { access_token } = await (await fetch(`${CORE_URL}/auth/token`, { method: 'POST', body })).json();
  return coreApi(access_token).command('auth/long_lived_access_token', { client_name: 'Tests', lifespan: 1 });
}

/** What an owner can do in Core's front end. Every failure throws. */
export function coreApi(token = '') {
  const request = async (method, path, body) => {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(CORE_URL + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
  };
  const api = {
    token,
    request,
    get: (path) => request('GET', path),
    post: (path, body = {}) => request('POST', path, body),
    /** One WebSocket command. */
    async command(type, fields = {}) {
      const remote = { name: 'Core', url: CORE_URL, token };
      return (await exchange(remote, '/api/websocket', [{ type, ...fields }], AbortSignal.timeout(60_000)))[0];
    },
    /** Calls an action that has a response, such as `assist_satellite.ask_question`. */
    async ask(action, data) {
      return (await api.post(`/api/services/${action.replace('.', '/')}?return_response`, data)).service_response;
    },
    state: (entityId) => api.get(`/api/states/${entityId}`),
    render: (template, variables = {}) => api.post('/api/template', { template, variables }),
    entries: (domain) => api.command('config_entries/get', { domain }),
    /** Fills in a config flow's forms in turn, and returns the step after the last. */
    async flow(handler, forms, kind = 'flow') {
      const path = `/api/config/config_entries/${kind}`;
      let step = await api.post(path, { handler });
      for (const form of forms) step = await api.post(`${path}/${step.flow_id}`, form);
      return step;
    },
    /** Adds an integration, and returns its entry's id. */
    async addIntegration(domain, ...forms) {
      const step = await api.flow(domain, forms);
      if (step.type !== 'create_entry') throw new Error(`${domain} was not added: ${JSON.stringify(step)}`);
      return step.result.entry_id;
    },
    /** Waits for the registry entry of an entity in `domain` with those fields. */
    entity: (domain, fields) =>
      until(async () =>
        (await api.command('config/entity_registry/list')).find(
          (entity) =>
            entity.entity_id.startsWith(`${domain}.`) &&
            Object.entries(fields).every(([key, value]) => entity[key] === value),
        ),
      ),
    /** Puts an entity's device in an area, or the entity itself if it has none. */
    async place({ entity_id, device_id }, name) {
      const known = (await api.command('config/area_registry/list')).find((area) => area.name === name);
      const { area_id } = known ?? (await api.command('config/area_registry/create', { name }));
      if (device_id) await api.command('config/device_registry/update', { device_id, area_id });
      else await api.command('config/entity_registry/update', { entity_id, area_id });
    },
    saveAutomation: (id, automation) => api.post(`/api/config/automation/config/${id}`, automation),
  };
  return api;
}
