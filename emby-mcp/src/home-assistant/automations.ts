import * as z from 'zod';
import type { CoreSocket } from './core-socket.ts';
import { looseText } from './media-player.ts';
import type { EventListener } from './socket.ts';
import { failed, type Remote, read, requestJson } from './wire.ts';

/** An automation that Core has loaded. */
export interface LoadedAutomation {
  readonly entityId: string;
  /** Its id in automations.yaml. */
  readonly id?: string;
  readonly name: string;
  readonly isOn: boolean;
}

const coreConfig = z.object({ state: z.string(), components: z.array(z.string()) });
const definition = z.record(z.string(), z.unknown());
const loadedDefinitions = z.array(z.object({ config: z.unknown() }));
const states = z.array(
  z.object({
    entity_id: z.string(),
    state: z.string(),
    attributes: z.object({ id: looseText, friendly_name: looseText }),
  }),
);

/** What saving an automation and hearing a sentence take. `default_config:` brings all but `automation`. */
const NEEDED_INTEGRATIONS = ['config', 'automation', 'conversation'];

const routeOf = (id: string): string => `/api/config/automation/config/${id}`;

/** Core's automations, as its own editor reaches them, and the events by which one talks to us. */
export class Automations {
  constructor(
    private readonly remote: Remote,
    private readonly socket: CoreSocket,
  ) {}

  /** Until this passes, an automation that seems to be missing may not be. */
  async requireReady(signal: AbortSignal): Promise<void> {
    const answer = await requestJson(this.remote, { route: '/api/config' }, signal);
    const { state, components } = read(this.remote, coreConfig, answer);
    if (state !== 'RUNNING') throw failed('Home Assistant is starting or stopping. Try again in a minute.');
    const missing = NEEDED_INTEGRATIONS.find((name) => !components.includes(name));
    if (missing)
      throw failed(
        `Home Assistant has not loaded its ${missing} integration. Add the line "${missing}:" to configuration.yaml, and restart Home Assistant.`,
      );
  }

  /** What automations.yaml holds under that id. */
  async saved(id: string, signal: AbortSignal): Promise<object | undefined> {
    return read(this.remote, definition.optional(), await this.edit({ route: routeOf(id) }, signal));
  }

  /** Core loads it a moment after answering. */
  async save(id: string, automation: object, signal: AbortSignal): Promise<void> {
    read(this.remote, definition, await this.edit({ route: routeOf(id), body: automation }, signal));
  }

  async remove(id: string, signal: AbortSignal): Promise<void> {
    await this.edit({ route: routeOf(id), method: 'DELETE' }, signal);
  }

  /** One that is invalid, or that Core only remembers, is `unavailable` and left out. */
  async loaded(signal: AbortSignal): Promise<LoadedAutomation[]> {
    return read(this.remote, states, await requestJson(this.remote, { route: '/api/states' }, signal))
      .filter(({ entity_id, state }) => entity_id.startsWith('automation.') && state !== 'unavailable')
      .map(({ entity_id, state, attributes }) => ({
        entityId: entity_id,
        id: attributes.id,
        name: attributes.friendly_name ?? entity_id,
        isOn: state === 'on',
      }));
  }

  /** What each one does, with its blueprint filled in. */
  async definitions(automations: readonly LoadedAutomation[], signal: AbortSignal): Promise<unknown[]> {
    if (automations.length === 0) return [];
    const commands = automations.map(({ entityId }) => ({ type: 'automation/config', entity_id: entityId }));
    return read(this.remote, loadedDefinitions, await this.socket.send(commands, signal)).map(({ config }) => config);
  }

  async turn(to: 'on' | 'off', { entityId }: LoadedAutomation, signal: AbortSignal): Promise<void> {
    const call = { route: `/api/services/automation/turn_${to}`, body: { entity_id: entityId }, quotesReason: true };
    await requestJson(this.remote, call, signal);
  }

  /** It ends only by failing, when the connection is lost or the signal aborts. */
  listen(eventTypes: readonly string[], listener: EventListener, signal: AbortSignal): Promise<void> {
    return this.socket.subscribe(eventTypes, listener, signal);
  }

  async fire(eventType: string, data: object, signal: AbortSignal): Promise<void> {
    await requestJson(this.remote, { route: `/api/events/${eventType}`, body: data }, signal);
  }

  private edit(request: { route: string; method?: 'DELETE'; body?: object }, signal: AbortSignal): Promise<unknown> {
    const remote = { ...this.remote, ifRefused: `${this.remote.ifRefused} It must be an administrator's.` };
    const ifBroken =
      'Home Assistant cannot read or save automations.yaml. Check that the file is writable and valid, and has no !secret in it. The Home Assistant log names the cause.';
    return requestJson(remote, { ...request, quotesReason: true, ifBroken }, signal);
  }
}
