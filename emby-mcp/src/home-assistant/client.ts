import * as z from 'zod';
import { HttpPool } from '../runtime/http-pool.ts';
import type { Logger } from '../runtime/log.ts';
import { retry } from '../runtime/polling.ts';
import type { Settings } from '../settings/schema.ts';
import { Automations } from './automations.ts';
import { CoreSocket } from './core-socket.ts';
import { MEDIA_PLAYER_ID, type MediaPlayer, mediaPlayerState, mediaPlayerStates } from './media-player.ts';
import {
  INSTALLATION_COMMANDS,
  type Installation,
  installation,
  REGISTRY_COMMANDS,
  type RegistryEntry,
  registryEntries,
} from './registry.ts';
import { Satellites } from './satellites.ts';
import { failed, type Remote, read, requestJson, unreadable } from './wire.ts';

export type { MediaPlayer, RegistryEntry };

/** Home Assistant answers an action only when the device has, and a TV in standby is slow. */
const ACTION_TIMEOUT_MS = 30_000;
const ASK_AGAIN = { firstMs: 1000, longestMs: 60_000 };

/** In an action's data, these would aim it at further entities. */
const TARGET_KEYS = ['entity_id', 'device_id', 'area_id', 'floor_id', 'label_id'];

const REMEDIES = {
  viaSupervisor: {
    ifRefused: 'Restart the add-on, which gives it a new one.',
    ifUnreachable: 'The Supervisor may be restarting; try again in a minute.',
  },
  direct: {
    ifRefused: 'Set HA_TOKEN to a long-lived access token from your Home Assistant profile.',
    ifUnreachable: 'Check that it is running, and that HA_URL is its address.',
  },
};

const zoneConfig = z.object({ time_zone: z.string().optional() });
const users = z.array(
  z.object({ id: z.string(), is_owner: z.boolean(), is_active: z.boolean(), group_ids: z.array(z.string()) }),
);

/** Home Assistant Core. Through the Supervisor we act as an administrator, so each method reaches only what it names. */
export class HomeAssistant {
  readonly automations: Automations;
  readonly satellites: Satellites;
  private readonly remote: Remote;
  private readonly closing = new AbortController();
  private readonly socket: CoreSocket;

  constructor(
    { url, token, viaSupervisor }: NonNullable<Settings['home_assistant']>,
    private readonly log: Logger,
  ) {
    this.remote = {
      name: 'Home Assistant',
      url,
      pool: new HttpPool(url),
      token,
      ...REMEDIES[viaSupervisor ? 'viaSupervisor' : 'direct'],
    };
    this.socket = new CoreSocket(this.remote, viaSupervisor ? '/websocket' : '/api/websocket');
    this.automations = new Automations(this.remote, this.socket);
    this.satellites = new Satellites(this.remote, this.socket);
  }

  /** Undefined if Home Assistant has no such entity. */
  async mediaPlayer(entityId: string, signal: AbortSignal): Promise<MediaPlayer | undefined> {
    requireMediaPlayer(entityId);
    return read(this.remote, mediaPlayerState.optional(), await this.get(`/api/states/${entityId}`, signal));
  }

  async mediaPlayers(signal: AbortSignal): Promise<MediaPlayer[]> {
    return read(this.remote, mediaPlayerStates, await this.get('/api/states', signal));
  }

  /** Success proves nothing: Home Assistant skips an unknown or unavailable entity in silence. Read the state after. */
  async callMediaPlayer(
    service: string,
    entityId: string,
    data: Readonly<Record<string, unknown>>,
    signal: AbortSignal,
  ): Promise<void> {
    requireMediaPlayer(entityId);
    if (TARGET_KEYS.some((key) => key in data)) throw failed('An action may be aimed at one media player only.');
    this.log.debug({ service, entityId, data }, 'Calling a Home Assistant action');
    await this.act('media_player', service, { ...data, entity_id: entityId }, signal);
  }

  /** Shows a persistent notification, in place of any earlier one with that id. The message is plain text. */
  async notify(
    { id, title, message }: { id: string; title: string; message: string },
    signal: AbortSignal,
  ): Promise<void> {
    const data = { notification_id: id, title, message: escapeMarkdown(message) };
    await this.act('persistent_notification', 'create', data, signal);
  }

  /** The enabled media players that are registered. One without a unique id has a state but no entry here. */
  async registry(signal: AbortSignal): Promise<RegistryEntry[]> {
    return read(this.remote, registryEntries, await this.socket.send(REGISTRY_COMMANDS, signal));
  }

  async installation(signal: AbortSignal): Promise<Installation> {
    return read(this.remote, installation, await this.socket.send(INSTALLATION_COMMANDS, signal));
  }

  async administratorIds(signal: AbortSignal): Promise<string[]> {
    const [answer] = await this.socket.send([{ type: 'config/auth/list' }], signal);
    return read(this.remote, users, answer)
      .filter((user) => user.is_active && (user.is_owner || user.group_ids.includes('system-admin')))
      .map((user) => user.id);
  }

  /** Unless `TZ` is set, as it is in the add-on, puts this program on Home Assistant's clock as soon as that answers. */
  adoptTimeZone(): void {
    if (process.env.TZ) return;
    const { signal } = this.closing;
    const adopt = async (): Promise<void> => {
      const { time_zone } = read(this.remote, zoneConfig, await this.get('/api/config', signal));
      if (time_zone) process.env.TZ = time_zone;
    };
    retry(signal, ASK_AGAIN, adopt).catch(
      (error: unknown) => signal.aborted || this.log.error({ err: error }, 'Cannot read the time zone'),
    );
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.remote.pool.close();
  }

  private get(route: string, signal: AbortSignal): Promise<unknown> {
    return requestJson(this.remote, { route }, signal);
  }

  /** Over REST, which passes every proxy. An older Core gives no reason for a failure there, so callers check first. */
  private async act(domain: string, service: string, body: object, signal: AbortSignal): Promise<void> {
    const call = { route: `/api/services/${domain}/${service}`, body, limitMs: ACTION_TIMEOUT_MS, quotesReason: true };
    if ((await requestJson(this.remote, call, signal)) === undefined) throw unreadable(this.remote);
  }
}

function requireMediaPlayer(entityId: string): void {
  if (MEDIA_PLAYER_ID.test(entityId)) return;
  throw failed(
    `${JSON.stringify(entityId.slice(0, 100))} is not the id of one media player, such as media_player.lounge_tv. Edit the TV's link on the set-up page or in player_links.`,
  );
}

/** Disarms markup, HTML and bare links. Punctuation that is inert where it stands, as in media_player.tv, is kept. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*[\]<>&~@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|^[#+-]|(?<=^\d{1,9})[.)]/gi, '\\$&');
}
