import * as z from 'zod';
import { LANGUAGE_CODES } from '../language/folders.ts';
import { baseUrl, origin, publicUrl } from './urls.ts';
import { boolean, duration, integer, isBlank, list, listenAddress, oneOf, text } from './values.ts';

const optionalText = text.optional();

const playerLinkKeys = z.object({
  names: list(text).default(() => []),
  emby_device_id: optionalText,
  emby_device_name: optionalText,
  device_ip: optionalText,
  ha_entity: optionalText,
  ha_source: optionalText,
  ha_app_id: optionalText,
  display_entity: optionalText,
  display_source: optionalText,
  volume_entity: optionalText,
  as_user: optionalText,
});

export const PLAYER_LINK_KEYS: readonly string[] = Object.keys(playerLinkKeys.shape);

/** An unknown key or a missing one is for the server's status to report: it must not stop the other players. */
const playerLink = z
  .record(z.string(), z.unknown(), 'an object, such as {"names": "lounge", "emby_device_name": "Lounge TV"}')
  .transform((entry): Record<string, unknown> => {
    const given = Object.entries(entry)
      .filter(([, value]) => !isBlank(value))
      .map(([key, value]) => [key.trim().toLowerCase(), value] as const);
    const unknownKeys = given.map(([key]) => key).filter((key) => !PLAYER_LINK_KEYS.includes(key));
    return { ...Object.fromEntries(given), unknown_keys: unknownKeys };
  })
  .pipe(playerLinkKeys.extend({ unknown_keys: z.array(z.string()) }));

export type PlayerLink = z.output<typeof playerLink>;

/** The add-on's options, with the defaults of a standalone run. */
const options = z.object({
  emby_server_url: baseUrl('http://192.168.1.20:8096', /\/web(?:\/index\.html)?\/*$/i).prefault(
    'http://localhost:8096',
  ),
  emby_username: optionalText,
  emby_password: z.union([z.string(), z.int().transform(String)], 'text, in quotes').optional(),
  emby_api_key: optionalText,
  emby_user_id: optionalText,
  emby_verify_ssl: boolean.default(true),
  restrict_to_localhost: boolean.default(false),
  llm_max_items: integer(0, 1_000_000).default(100),
  mcp_transport: oneOf(['stdio', 'http']).default('stdio'),
  mcp_listen_addr: listenAddress.prefault('127.0.0.1:8080'),
  mcp_session_timeout: duration.prefault('30m'),
  log_level: oneOf(['DEBUG', 'INFO', 'WARN', 'ERROR'], { warning: 'WARN' }).default('INFO'),
  player_users: list(text).prefault([]),
  player_links: list(playerLink, 'a list of objects, in JSON').prefault([]),
  default_player: optionalText,
  voice_languages: list(oneOf(LANGUAGE_CODES))
    .transform((codes) => [...new Set(codes)])
    .prefault([]),
  voice_sentences: oneOf(['emby', 'all']).default('emby'),
  toolsets: list(text.transform((name) => name.toLowerCase())).prefault([]),
  read_only: boolean.default(false),
  allow_lifecycle: boolean.default(false),
  max_result_kb: integer(1, 16_384).default(256),
  rate_limit_per_minute: integer(0, 1_000_000).default(120),
  allowed_origins: list(origin).prefault([]),
  remote_clients: boolean.default(false),
  public_url: publicUrl.optional(),
  debug_rest: boolean.default(false),
  debug_mcp: boolean.default(false),
  debug_emby: boolean.default(false),
});

/** Where the add-on's defaults differ. */
export const ADD_ON_DEFAULTS = {
  emby_server_url: 'http://homeassistant.local:8096',
  restrict_to_localhost: true,
  mcp_transport: 'http',
  mcp_listen_addr: '0.0.0.0:8085',
} as const;

/** The options, and the settings that the add-on does not offer because the Supervisor decides them. */
const inputs = options.extend({
  data_dir: optionalText,
  ha_url: baseUrl('http://homeassistant.local:8123', /\/api\/?$/).optional(),
  ha_token: optionalText,
  supervisor_url: baseUrl('http://supervisor').prefault('http://supervisor'),
  supervisor_token: optionalText,
  remote_port: integer(0, 65_535).default(8086),
  ingress_port: integer(0, 65_535).default(8099),
  webhook_trusted_origins: list(baseUrl('http://192.168.1.30:8000').transform((url) => new URL(url).origin)).prefault(
    [],
  ),
});

export const OPTION_NAMES: readonly string[] = Object.keys(options.shape);
export const INPUT_NAMES: readonly string[] = Object.keys(inputs.shape);

export const settingsSchema = inputs
  .refine(({ ha_url, ha_token }) => !ha_url || ha_token, {
    path: ['ha_token'],
    message: 'a long-lived access token from your Home Assistant profile, because HA_URL is set',
  })
  .refine(({ ha_url, ha_token }) => !ha_token || ha_url, {
    path: ['ha_url'],
    message: 'the URL of Home Assistant, because HA_TOKEN is set',
  })
  .transform(({ debug_rest, debug_mcp, debug_emby, ha_url, ha_token, supervisor_url, supervisor_token, ...rest }) => {
    const supervisor = supervisor_token ? { url: supervisor_url, token: supervisor_token } : undefined;
    const proxied = supervisor && { url: `${supervisor.url}/core`, token: supervisor.token, viaSupervisor: true };
    return {
      ...rest,
      debug: { rest: debug_rest, mcp: debug_mcp, emby: debug_emby },
      home_assistant: ha_url && ha_token ? { url: ha_url, token: ha_token, viaSupervisor: false } : proxied,
      supervisor,
    };
  });

export type Settings = z.output<typeof settingsSchema> & { add_on: boolean; data_dir: string };
