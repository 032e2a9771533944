import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { loadSettings } from '../../emby-mcp/src/settings/load.ts';

const root = mkdtempSync(join(tmpdir(), 'emby-mcp-settings-'));
afterAll(() => rmSync(root, { recursive: true }));

const folder = () => mkdtempSync(join(root, 'case-'));
function save(name, content) {
  const file = join(folder(), name);
  writeFileSync(file, content);
  return file;
}
const load = (sources) => loadSettings({ env: {}, searchDirectories: [], ...sources });
const fromEnvFile = (content) => load({ envFile: save('.env', content) });

describe('sources', () => {
  test('the options file wins over variables, and those over .env', () => {
    const settings = load({
      envFile: save('.env', 'EMBY_USERNAME=file\nEMBY_USER_ID=file\nEMBY_API_KEY=file'),
      env: { EMBY_USERNAME: 'variable', EMBY_USER_ID: 'variable', EMBY_API_KEY: '' },
      optionsFile: save('options.json', '{"emby_username": "option", "emby_user_id": ""}'),
    });
    expect(settings).toMatchObject({ emby_username: 'option', emby_user_id: 'variable', emby_api_key: 'file' });
  });

  test('the first directory that has a .env file is used, unless one is named', () => {
    const withVirtualEnvironment = folder();
    mkdirSync(join(withVirtualEnvironment, '.env'));
    const withFiles = ['first', 'second'].map((name) => dirname(save('.env', `EMBY_USERNAME=${name}`)));
    const searchDirectories = [folder(), withVirtualEnvironment, ...withFiles];
    expect(load({ searchDirectories }).emby_username).toBe('first');
    expect(load({ searchDirectories, envFile: save('other.env', '') }).emby_username).toBeUndefined();
  });

  test('an options file or a Supervisor token makes it an add-on', () => {
    expect(load({}).add_on).toBe(false);
    expect(load({ optionsFile: save('options.json', '{}') }).add_on).toBe(true);
    expect(load({ env: { SUPERVISOR_TOKEN: 's' } }).add_on).toBe(true);
  });

  test('data goes to DATA_DIR, else beside the options file, else to the user’s own folder', () => {
    const optionsFile = save('options.json', '{}');
    expect(load({ optionsFile, env: { DATA_DIR: root } }).data_dir).toBe(root);
    expect(load({ optionsFile }).data_dir).toBe(dirname(optionsFile));
    expect(load({}).data_dir).toMatch(/.[/\\]emby-mcp$/);
  });

  test('other programs’ variables are ignored', () => {
    expect(load({ env: { DEBUG: '*', log_level: 'trace' } })).toEqual(load({}));
  });
});

describe('files as people save them', () => {
  const dotEnv = 'EMBY_SERVER_URL = "http://127.0.0.1:8096"\nEMBY_PASSWORD = "p#ss word"\nEMBY_VERIFY_SSL = False\n';

  test.each([
    ['as documented', dotEnv],
    ['with a BOM', `\uFEFF${dotEnv}`],
    ['with CRLF', dotEnv.replaceAll('\n', '\r\n')],
    ['with single quotes', dotEnv.replaceAll('"', "'")],
    ['in lower case', dotEnv.toLowerCase()],
    ['with export', dotEnv.replaceAll('EMBY', 'export EMBY')],
    ['with comments', dotEnv.replaceAll('\n', '  # note\n\n')],
  ])('.env %s', (_, content) => {
    expect(fromEnvFile(content)).toMatchObject({
      emby_server_url: 'http://127.0.0.1:8096',
      emby_password: 'p#ss word',
      emby_verify_ssl: false,
    });
  });

  test.each(['abc#def', '#abc', 'abc #1', 'abc#', '"abc\\ndef"', '"abc\\"def"', '"abc#def'])(
    'the password %s is ambiguous',
    (password) => {
      expect(() => fromEnvFile(`\nEMBY_PASSWORD=${password}`)).toThrow(/line 2: EMBY_PASSWORD .* single quotes/);
    },
  );

  test.each([
    ['abc # my password', 'abc'],
    ["'a#b\\n$c'", 'a#b\\n$c'],
    ['a\\b', 'a\\b'],
  ])('the password %s is not', (password, expected) => {
    expect(fromEnvFile(`EMBY_PASSWORD=${password}`).emby_password).toBe(expected);
  });

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${dotEnv}`, 'utf16le')],
    ['UTF-16 without a BOM', Buffer.from(dotEnv, 'utf16le')],
    ['Latin-1', Buffer.from('EMBY_PASSWORD=café', 'latin1')],
  ])('%s is refused by name', (_, bytes) => {
    expect(() => fromEnvFile(bytes)).toThrow('not UTF-8');
  });

  test('options.json with a BOM and CRLF', () => {
    const optionsFile = save('options.json', '\uFEFF{\r\n"llm_max_items": 5\r\n}\r\n');
    expect(load({ optionsFile }).llm_max_items).toBe(5);
  });

  test.each([
    ['{"emby_password": hunter2}', /^(?!.*hunter2).*not valid JSON/],
    ['{\n"read_only": true,\n}', 'line 3: not valid JSON'],
    ['[]', 'one JSON object'],
    [' '.repeat(2 ** 20 + 1), 'over 1 MiB'],
  ])('broken options.json %#', (content, message) => {
    expect(() => load({ optionsFile: save('options.json', content) })).toThrow(message);
  });

  test('a named file must exist', () => {
    expect(() => load({ envFile: join(root, 'absent.env') })).toThrow(/absent\.env \(ENOENT\)/);
  });
});
