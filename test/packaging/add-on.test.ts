import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { INPUT_NAMES, OPTION_NAMES, PLAYER_LINK_KEYS } from '../../emby-mcp/src/settings/schema.ts';
import { addOnManifest, ROOT } from '../../scripts/add-on-manifest.js';

const SYNC = 'Run `node scripts/sync-add-on.js`';

const bytes = (path) => readFileSync(join(ROOT, path));
const json = (path) => JSON.parse(bytes(path).toString());
// The Supervisor reads YAML 1.1, where more plain words and numbers are not text.
const yaml = (path) => parse(bytes(path).toString(), { version: '1.1' });
const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
const asAddOn = (values) => parseSettings(values, { addOn: true });

const config = yaml('emby-mcp/config.yaml');
const defaults = asAddOn({});

describe('the add-on’s own copies agree with the root', () => {
  const manifest = json('emby-mcp/package.json');
  const lock = json('emby-mcp/package-lock.json');

  test('its manifest lists what the source imports, at the same versions', async () => {
    expect(manifest, SYNC).toEqual(await addOnManifest());
  });

  test('its lockfile is for that manifest', () => {
    expect(lock.packages[''].dependencies, SYNC).toEqual(manifest.dependencies);
  });

  test('the image gets the very packages that the tests ran on', () => {
    const contents = ({ packages }) =>
      Object.entries(packages)
        .filter(([path]) => path !== '')
        .map(([path, { version, integrity }]) => `${path.split('node_modules/').at(-1)} ${version} ${integrity}`);
    const tested = new Set(contents(json('package-lock.json')));
    expect(
      contents(lock).filter((entry) => !tested.has(entry)),
      SYNC,
    ).toEqual([]);
  });

  test('its lockfile has the bundler for both architectures, and names no registry', () => {
    expect(Object.keys(lock.packages)).toEqual(
      expect.arrayContaining(['node_modules/@esbuild/linux-arm64', 'node_modules/@esbuild/linux-x64']),
    );
    expect(Object.values(lock.packages).filter((entry) => entry.resolved)).toEqual([]);
  });

  test('there is one version', () => {
    const { version } = json('package.json');
    expect([config.version, manifest.version, lock.version], SYNC).toEqual([version, version, version]);
  });
});

describe('options', () => {
  test('the Supervisor offers exactly those that the program reads', () => {
    const { debug, ...plain } = config.schema;
    const offered = [...Object.keys(plain), ...Object.keys(debug).map((part) => `debug_${part}`)];
    expect(offered.sort()).toEqual([...OPTION_NAMES].sort());
    expect(Object.keys(config.schema.player_links[0])).toEqual(PLAYER_LINK_KEYS);
  });

  test('each has the program’s own default', () => {
    expect(Object.keys(config.options)).toEqual(Object.keys(config.schema));
    expect(asAddOn(config.options)).toEqual(defaults);
  });

  test('an incomplete link does not keep the add-on from starting', () => {
    expect(new Set(Object.values(config.schema.player_links[0]))).toEqual(new Set(['str?', 'match(.*)?']));
  });

  test('a value that may be a number needs no quotes', () => {
    const { mcp_session_timeout, emby_user_id, player_users, player_links } = config.schema;
    const { emby_device_id, ha_source, ha_app_id, as_user } = player_links[0];
    for (const type of [
      mcp_session_timeout,
      emby_user_id,
      ...player_users,
      emby_device_id,
      ha_source,
      ha_app_id,
      as_user,
    ])
      expect(type).toMatch(/^match\(\.\*\)\??$/);
  });

  describe.each(Object.entries(config.schema).filter(([, type]) => typeof type === 'string'))(
    '%s: %s',
    (name, type) => {
      test('what the Supervisor lets through, the program accepts', () => {
        const [, kind, limits = '', optional] = /^(str|match|password|url|bool|int|list)(?:\((.+)\))?(\?)?$/.exec(type);
        const samples = { bool: [true, false], int: limits.split(',').map(Number), list: limits.split('|') }[kind];
        for (const value of samples ?? []) expect(asAddOn({ [name]: value })[name]).toBe(value);
        if (kind === 'int') {
          for (const beyond of [samples[0] - 1, samples[1] + 1])
            expect(() => asAddOn({ [name]: beyond })).toThrow(name);
        }
        expect(typeof config.options[name]).toBe({ bool: 'boolean', int: 'number' }[kind] ?? 'string');
        expect(optional === '?').toBe(config.options[name] === '');
      });
    },
  );

  test('each option, field and port is explained', () => {
    const explained = (schema) =>
      Object.fromEntries(
        Object.entries(schema).map(([name, type]) => {
          const [inner] = [type].flat();
          const fields = typeof inner === 'object' ? { fields: explained(inner) } : {};
          return [name, { name: expect.any(String), description: expect.any(String), ...fields }];
        }),
      );
    expect(yaml('emby-mcp/translations/en.yaml')).toEqual({
      configuration: explained(config.schema),
      network: { [`${defaults.remote_port}/tcp`]: expect.any(String) },
    });
  });

  test('the Compose example sets real variables to usable values', () => {
    const { environment } = yaml('compose.example.yaml').services['emby-mcp'];
    expect(INPUT_NAMES).toEqual(expect.arrayContaining(Object.keys(environment).map((name) => name.toLowerCase())));
    expect(parseSettings(environment, { addOn: false }).emby_server_url).toBe(environment.EMBY_SERVER_URL);
  });
});

describe('what the Supervisor sees', () => {
  test('only the remote port can be published, and it is not by default', () => {
    expect(config.ports).toEqual({ [`${defaults.remote_port}/tcp`]: null });
    expect(config.host_network).toBeUndefined();
  });

  test('the watchdog and ingress use ports that no option moves', () => {
    expect(config.watchdog).toBe(`http://[HOST]:[PORT:${defaults.remote_port}]/healthz`);
    expect(config.ingress_port).toBe(defaults.ingress_port);
  });

  test('no other file would be taken for an add-on', () => {
    const files = git('ls-files', '--cached', '--others', '--exclude-standard');
    expect(files.filter((file) => /(^|\/)config\.(ya?ml|json)$/.test(file))).toEqual(['emby-mcp/config.yaml']);
  });

  test('the repository’s URL stands in one place', () => {
    expect(git('grep', '--untracked', '-lF', yaml('repository.yaml').url)).toEqual(['repository.yaml']);
  });

  test.each([
    ['icon.png', 128, 128],
    ['logo.png', 250, 100],
  ])('%s is %d by %d', (file, width, height) => {
    const png = bytes(`emby-mcp/${file}`);
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', width, height]);
  });
});
