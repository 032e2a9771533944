import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSettings, SettingsError } from '../../emby-mcp/src/settings/load.ts';
import { INPUT_NAMES } from '../../emby-mcp/src/settings/schema.ts';

const standalone = (values) => parseSettings(values, { addOn: false });
const addOn = (values) => parseSettings(values, { addOn: true });

describe('defaults', () => {
  test('an add-on serves HTTP to this machine only', () => {
    expect(addOn({})).toMatchObject({
      add_on: true,
      emby_server_url: 'http://homeassistant.local:8096',
      restrict_to_localhost: true,
      remote_clients: false,
      mcp_transport: 'http',
      mcp_listen_addr: { host: '0.0.0.0', port: 8085 },
      remote_port: 8086,
      ingress_port: 8099,
    });
  });

  test('a standalone run serves stdio, and HTTP on loopback', () => {
    expect(standalone({})).toMatchObject({
      add_on: false,
      restrict_to_localhost: false,
      mcp_transport: 'stdio',
      mcp_listen_addr: { host: '127.0.0.1', port: 8080 },
      mcp_session_timeout: 1_800_000,
      emby_verify_ssl: true,
      allow_lifecycle: false,
      debug: { rest: false, mcp: false, emby: false },
      home_assistant: undefined,
      supervisor: undefined,
    });
  });

  test.each(['', '  ', '""', null])('%j means unset', (blank) => {
    const names = INPUT_NAMES.filter((name) => name !== 'emby_password');
    expect(addOn(Object.fromEntries(names.map((name) => [name, blank])))).toEqual(addOn({}));
  });
});

describe('values as people write them', () => {
  test.each([
    ['emby_server_url', ' HTTP://Emby.LAN:8096/ ', 'http://emby.lan:8096'],
    ['emby_server_url', '"https://example.com/media/emby/"', 'https://example.com/media/emby'],
    ['emby_server_url', 'http://emby:8096/web/', 'http://emby:8096'],
    ['emby_server_url', 'http://emby:8096/web/#/home', 'http://emby:8096'],
    ['emby_server_url', 'https://example.com/media/Web', 'https://example.com/media'],
    ['emby_server_url', 'http://web/cobweb/', 'http://web/cobweb'],
    ['emby_server_url', 'http://emby:8096/web/index.html#!/home', 'http://emby:8096'],
    ['emby_username', ' Sam ', 'Sam'],
    ['emby_password', ' "p w" ', ' "p w" '],
    ['emby_password', ' ', ' '],
    ['emby_password', '', undefined],
    ['emby_password', 1234, '1234'],
    ['emby_user_id', 7, '7'],
    ['emby_verify_ssl', 'False', false],
    ['emby_verify_ssl', ' no ', false],
    ['read_only', 1, true],
    ['llm_max_items', '0', 0],
    ['mcp_transport', 'HTTP', 'http'],
    ['log_level', 'debug', 'DEBUG'],
    ['log_level', 'Warning', 'WARN'],
    ['mcp_listen_addr', ':8085', { host: '0.0.0.0', port: 8085 }],
    ['mcp_listen_addr', '[::]:8085', { host: '::', port: 8085 }],
    ['mcp_listen_addr', 'localhost:0', { host: 'localhost', port: 0 }],
    ['mcp_session_timeout', '1h30m', 5_400_000],
    ['mcp_session_timeout', '1.5h', 5_400_000],
    ['mcp_session_timeout', '300ms', 300],
    ['mcp_session_timeout', '45 minutes', 2_700_000],
    ['mcp_session_timeout', '0s', 0],
    ['mcp_session_timeout', 0, 0],
    ['player_users', 'Sam, Alex ,', ['Sam', 'Alex']],
    ['player_users', '"Sam,Alex"', ['Sam', 'Alex']],
    ['player_users', '"Sam", "Alex"', ['Sam', 'Alex']],
    ['player_users', `"Sam,O'Neil"`, ['Sam', "O'Neil"]],
    ['player_users', '["Smith, Sam", ""]', ['Smith, Sam']],
    ['toolsets', ['Library', ' ADMIN '], ['library', 'admin']],
    ['allowed_origins', 'HTTPS://Chat.Example.com:443/, app://Desk', ['https://chat.example.com', 'app://desk']],
    ['public_url', 'https://mcp.example.com/', 'https://mcp.example.com'],
    ['public_url', 'http://127.0.0.1:8086', 'http://127.0.0.1:8086'],
    ['public_url', 'http://[::1]:8086', 'http://[::1]:8086'],
    ['public_url', 'http://homeassistant.local:8086', 'http://homeassistant.local:8086'],
  ])('%s: %j', (name, value, expected) => {
    expect(standalone({ [name]: value })[name]).toEqual(expected);
  });

  test.each([{ debug: { rest: true } }, { 'debug.rest': true }, { DEBUG_REST: 'true' }])('debug as %j', (values) => {
    expect(addOn(values).debug).toEqual({ rest: true, mcp: false, emby: false });
  });
});

describe('bad values', () => {
  test.each([
    ['emby_server_url', '192.168.1.2:8096', 'http://'],
    ['emby_server_url', 'ftp://emby', 'http://'],
    ['emby_server_url', 'http://sam:pw@emby', 'no credentials'],
    ['emby_api_key', 'abc\ndef', 'on one line'],
    ['emby_verify_ssl', 'maybe', 'true or false'],
    ['llm_max_items', '-1', 'whole number'],
    ['llm_max_items', '1,000', 'whole number'],
    ['mcp_transport', 'sse', 'stdio, http'],
    ['mcp_listen_addr', '8085', 'address and a port'],
    ['mcp_listen_addr', '::1:8085', 'address and a port'],
    ['mcp_listen_addr', ':70000', 'address and a port'],
    ['mcp_session_timeout', '30', 'with its unit'],
    ['mcp_session_timeout', '1h30', 'with its unit'],
    ['mcp_session_timeout', '1,5h', 'with its unit'],
    ['mcp_session_timeout', '-5m', 'with its unit'],
    ['mcp_session_timeout', '1h 5 bananas', 'with its unit'],
    ['player_users', '[Sam, Alex]', 'JSON'],
    ['player_links', '[{"names": "lounge"', 'JSON'],
    ['player_links', 'lounge', 'an object'],
    ['allowed_origins', '*', 'no wildcard'],
    ['allowed_origins', 'null', 'an origin'],
    ['allowed_origins', 'localhost:3000', 'an origin'],
    ['public_url', 'http://mcp.example.com', 'https://'],
    ['public_url', 'http://203.0.113.9', 'https://'],
  ])('%s: %j', (name, value, accepts) => {
    expect(() => addOn({ [name]: value })).toThrow(new RegExp(`^${name} .*must be .*${accepts}`));
  });

  test('all are reported at once, with the variable that sets each', () => {
    expect(() => standalone({ log_level: 'loud', debug_mcp: 'loud', remote_port: 'x' })).toThrow(
      [
        'log_level (LOG_LEVEL) must be one of DEBUG, INFO, WARN, ERROR.',
        'debug.mcp (DEBUG_MCP) must be true or false.',
        'REMOTE_PORT must be a whole number from 0 to 65535.',
      ].join('\n'),
    );
  });

  test('any value gives settings or a SettingsError that does not repeat it', () => {
    const secret = 'hunter2-secret';
    const value = fc.oneof(
      fc.jsonValue(),
      fc.tuple(fc.string(), fc.string()).map(([before, after]) => before + secret + after),
      fc.constantFrom([secret], [{ names: { secret } }], `[{"${secret}`, `http://u:${secret}@h`),
    );
    fc.assert(
      fc.property(fc.constantFrom(...INPUT_NAMES, 'debug'), value, (name, given) => {
        try {
          standalone({ [name]: given });
        } catch (error) {
          expect(error).toBeInstanceOf(SettingsError);
          expect(error.message).not.toContain(secret);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('player_links', () => {
  test('names are split, and blank keys left out', () => {
    const links =
      '[{"names": "Lounge, living room", "HA_Entity": "media_player.tv", "ha_app_id": 44191, "as_user": ""}]';
    expect(standalone({ player_links: links }).player_links).toEqual([
      { names: ['Lounge', 'living room'], ha_entity: 'media_player.tv', ha_app_id: '44191', unknown_keys: [] },
    ]);
  });

  test('an incomplete entry or an unknown key is kept for the status to report', () => {
    expect(addOn({ player_links: [{ entity: 'media_player.tv' }] }).player_links).toEqual([
      { names: [], unknown_keys: ['entity'] },
    ]);
  });
});

describe('Home Assistant', () => {
  test('is reached through the Supervisor', () => {
    expect(addOn({ SUPERVISOR_TOKEN: 's' })).toMatchObject({
      supervisor: { url: 'http://supervisor', token: 's' },
      home_assistant: { url: 'http://supervisor/core', token: 's', viaSupervisor: true },
    });
  });

  test('HA_URL and HA_TOKEN win', () => {
    const settings = addOn({ SUPERVISOR_TOKEN: 's', HA_URL: 'http://127.0.0.1:8123/api/', HA_TOKEN: 't' });
    expect(settings.home_assistant).toEqual({ url: 'http://127.0.0.1:8123', token: 't', viaSupervisor: false });
  });

  test('one of the pair needs the other', () => {
    expect(() => standalone({ HA_URL: 'http://127.0.0.1:8123' })).toThrow(/^HA_TOKEN must be/);
    expect(() => standalone({ HA_TOKEN: 't' })).toThrow(/^HA_URL must be/);
  });
});
