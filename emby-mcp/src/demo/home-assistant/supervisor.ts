import { type Json, randomId } from '../emby/wire.ts';
import type { Reply } from './rest.ts';

export interface Discovery {
  service: string;
  config: Json;
}

interface Parts {
  hostname?: string;
  /** Hears what the real one would push to Core. */
  onDiscovery?(method: 'POST' | 'DELETE', message: { uuid: string; service: string }): void;
}

const ok = (data: Json = {}): Reply => [200, { result: 'ok', data }];
const error = (status: number, message: string): Reply => [status, { result: 'error', message }];

/** The routes of the Supervisor that an add-on with no role may use. Options are stored without being validated. */
export class SimulatedSupervisor {
  /** At most one, since the add-on declares only the `mcp` service. */
  readonly discoveries: Discovery[] = [];
  discoveryId: string | undefined;
  options: Json = {};
  /** The owner's secrets.yaml. */
  secrets: Record<string, string> = {};
  readonly #parts: Parts;

  constructor(parts: Parts = {}) {
    this.#parts = parts;
  }

  info(): Json {
    const { hostname = 'local-emby-mcp' } = this.#parts;
    const network = { '8086/tcp': null };
    return { slug: 'local_emby_mcp', hostname, ip_address: '127.0.0.1', network, options: this.options };
  }

  /** `line` is the method and the path, as in `POST /discovery`. */
  reply(line: string, body: Json): Reply {
    if (line === 'GET /addons/self/info') return ok(this.info());
    if (line === 'GET /addons/self/options/config') return ok(this.#withSecrets(this.options));
    if (line === 'POST /addons/self/options') {
      // What is stored is the validator's result, in which each secret has been looked up.
      if (body.options) this.options = this.#withSecrets(body.options as Json);
      return ok();
    }
    if (line === 'POST /discovery') return this.#announce(body);
    const [, uuid] = /^DELETE \/discovery\/(\w+)$/.exec(line) ?? [];
    return uuid ? this.#withdraw(uuid) : [404, '404: Not Found'];
  }

  #withSecrets(options: Json): Json {
    return JSON.parse(JSON.stringify(options), (_, value) =>
      typeof value === 'string' && value.startsWith('!secret ') ? this.secrets[value.slice('!secret '.length)] : value,
    );
  }

  /** Announcing again replaces the first announcement, and keeps its id. */
  #announce({ service, config }: Json): Reply {
    if (service !== 'mcp') return error(403, 'Apps must list services they provide via discovery in their config!');
    this.discoveryId ??= randomId();
    const isNews = JSON.stringify(config) !== JSON.stringify(this.discoveries[0]?.config);
    this.discoveries.splice(0, 1, { service, config: config as Json });
    if (isNews) this.#parts.onDiscovery?.('POST', { uuid: this.discoveryId, service });
    return ok({ uuid: this.discoveryId });
  }

  #withdraw(uuid: string): Reply {
    if (uuid !== this.discoveryId) return error(404, 'Discovery message not found');
    this.discoveryId = undefined;
    this.discoveries.length = 0;
    this.#parts.onDiscovery?.('DELETE', { uuid, service: 'mcp' });
    return ok();
  }
}
