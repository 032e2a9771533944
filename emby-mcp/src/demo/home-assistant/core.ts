import { EventEmitter } from 'node:events';
import { guidOf, type Json, randomId } from '../emby/wire.ts';
import { SimulatedAutomations } from './automations.ts';
import type { SimulatedSatellite } from './satellite.ts';
import { ServiceError } from './service-error.ts';
import type { SimulatedTv } from './tv.ts';
import { FEATURE } from './tv-kinds.ts';

export interface ServiceCall {
  domain: string;
  service: string;
  /** The service data and the target together, so it holds `entity_id`. */
  data: Json;
}

export interface Notification {
  notification_id: string;
  title?: string;
  message: string;
}

interface PlayerService {
  /** Any one of these features will do. */
  features: number;
  fields?: Record<string, 'string' | 'number' | 'boolean'>;
  run(tv: SimulatedTv, data: Json): void;
}

const step = (by: number): PlayerService => ({
  features: FEATURE.volumeSet | FEATURE.volumeStep,
  run: (tv) => Object.assign(tv, { volume: Math.min(100, Math.max(0, Math.round(tv.volume * 100) + by)) / 100 }),
});

const PLAYER_SERVICES = new Map<string, PlayerService>(
  Object.entries<PlayerService>({
    turn_on: { features: FEATURE.turnOn, run: (tv) => tv.turnOn() },
    turn_off: { features: FEATURE.turnOff, run: (tv) => tv.powerOff() },
    select_source: {
      features: FEATURE.selectSource,
      fields: { source: 'string' },
      run: (tv, { source }) => tv.selectSource(String(source)),
    },
    play_media: {
      features: FEATURE.playMedia,
      fields: { media_content_type: 'string', media_content_id: 'string' },
      run: (tv, data) => tv.playMedia(String(data.media_content_type), String(data.media_content_id)),
    },
    volume_set: {
      features: FEATURE.volumeSet,
      fields: { volume_level: 'number' },
      run: (tv, data) => Object.assign(tv, { volume: data.volume_level }),
    },
    volume_mute: {
      features: FEATURE.volumeMute,
      fields: { is_volume_muted: 'boolean' },
      run: (tv, data) => tv.mute(data.is_volume_muted === true),
    },
    volume_up: step(5),
    volume_down: step(-5),
  }),
);

export const USERS = {
  admin: { id: guidOf('owner'), username: 'owner', name: 'Owner', is_owner: true, group_ids: ['system-admin'] },
  member: { id: guidOf('member'), username: 'member', name: 'Member', is_owner: false, group_ids: ['system-users'] },
};

const invalid = (message: string): ServiceError => new ServiceError('invalid_format', message);
const areaId = (name: string): string => name.toLowerCase().replace(/\W+/g, '_');

function validate({ entity_id, ...data }: Json, fields: PlayerService['fields'] = {}): void {
  if (entity_id === undefined)
    throw invalid('must contain at least one of entity_id, device_id, area_id, floor_id, label_id.');
  for (const [name, type] of Object.entries(fields)) {
    if (data[name] === undefined) throw invalid(`required key not provided @ data['${name}']`);
    if (typeof data[name] !== type) throw invalid(`expected ${type} for dictionary value @ data['${name}']`);
  }
  const extra = Object.keys(data).find((name) => !(name in fields));
  if (extra) throw invalid(`extra keys not allowed @ data['${extra}']`);
  const level = Number(data.volume_level ?? 0);
  if (level < 0 || level > 1)
    throw invalid("value must be between 0 and 1 for dictionary value @ data['volume_level']");
}

/** Home Assistant Core's states, registries and actions, whichever API reaches them. */
export class Core {
  readonly tvs = new Map<string, SimulatedTv>();
  readonly satellites = new Map<string, SimulatedSatellite>();
  readonly automations = new SimulatedAutomations();
  /** The event bus. Each event carries its data. */
  readonly events = new EventEmitter<Record<string, [Json]>>();
  /** Its own language, and the integrations that its owner has added. */
  readonly installation = { language: 'en', entries: [] as { domain: string; title: string; state: string }[] };
  readonly calls: ServiceCall[] = [];
  readonly notifications: Notification[] = [];

  states(): Json[] {
    const now = new Date().toISOString();
    const loaded = [...this.tvs.values()].filter(({ behaviour }) => behaviour.loading !== 'missing');
    return [
      ...loaded.map((tv) => ({ entity_id: tv.entityId, state: tv.state, attributes: tv.attributes() })),
      ...[...this.satellites].map(([entity_id, { state }]) => ({
        entity_id,
        state,
        attributes: { supported_features: 3 },
      })),
      ...this.automations.states(),
    ].map((entity) => ({
      ...entity,
      last_changed: now,
      last_updated: now,
      context: { id: randomId(), parent_id: null, user_id: null },
    }));
  }

  areas(): Json[] {
    const names = new Set([...this.tvs.values()].flatMap(({ area }) => area ?? []));
    return [...names].map((name) => ({ area_id: areaId(name), name, aliases: [], floor_id: null }));
  }

  /** Core's own Emby integration makes entities without devices. */
  devices(): Json[] {
    return [...this.tvs.values()]
      .filter(({ kind }) => kind !== 'emby')
      .map((tv) => ({
        id: guidOf(tv.entityId),
        name: tv.name,
        name_by_user: null,
        manufacturer: tv.traits.manufacturer,
        model: null,
        area_id: tv.area ? areaId(tv.area) : null,
        connections: [],
        configuration_url: null,
        disabled_by: null,
      }));
  }

  /** An entity has an area of its own only where it has no device to take one from. */
  entities(): Json[] {
    const registered = [...this.tvs.values()].filter(({ behaviour }) => !behaviour.unregistered);
    return registered.map(({ entityId, kind, area, traits }) => ({
      entity_id: entityId,
      platform: traits.platform ?? kind,
      device_id: kind === 'emby' ? null : guidOf(entityId),
      area_id: kind === 'emby' && area ? areaId(area) : null,
      name: null,
      original_name: null,
      disabled_by: null,
      hidden_by: null,
    }));
  }

  /** Answers the action's response, if it has one. */
  call(domain: string, service: string, data: Json): Json | undefined {
    this.calls.push({ domain, service, data });
    const satellite = this.satellites.get(String(data.entity_id));
    const name = `${domain}.${service}`;
    if (name === 'assist_satellite.ask_question') return satellite?.ask(String(data.question));
    const action = domain === 'media_player' && PLAYER_SERVICES.get(service);
    if (action) this.#command(service, action, data);
    else if (domain === 'persistent_notification' && ['create', 'dismiss'].includes(service))
      this.#notify(service, data);
    else if (name === 'assist_satellite.announce') satellite?.announced.push(String(data.message));
    else if (/^automation\.turn_(on|off)$/.test(name))
      Object.assign(this.automations.find(data.entity_id) ?? {}, { isOn: service === 'turn_on' });
    else throw new ServiceError('not_found', `Service ${name} not found.`);
    return undefined;
  }

  #command(service: string, { features, fields, run }: PlayerService, data: Json): void {
    validate(data, fields);
    for (const entityId of [data.entity_id].flat()) {
      const tv = this.tvs.get(String(entityId));
      // An unknown or unavailable entity is skipped without an error.
      if (!tv || tv.state === 'unavailable') continue;
      if (!(tv.features & features)) {
        const message = `Validation error: Entity ${tv.entityId} does not support action media_player.${service}`;
        throw new ServiceError('service_validation_error', message);
      }
      run(tv, data);
    }
  }

  /** A notification replaces an earlier one of the same id. */
  #notify(service: string, { notification_id = randomId(), title, message }: Partial<Notification>): void {
    if (service === 'create' && message === undefined) throw invalid("required key not provided @ data['message']");
    const earlier = this.notifications.findIndex((each) => each.notification_id === notification_id);
    if (earlier >= 0) this.notifications.splice(earlier, 1);
    if (service === 'create') this.notifications.push({ notification_id, title, message: String(message) });
  }
}
