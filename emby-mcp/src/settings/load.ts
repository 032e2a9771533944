import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type * as z from 'zod';
import { PRODUCT_NAME } from '../runtime/product.ts';
import { SettingsError } from './error.ts';
import { readEnvFile, readOptionsFile } from './files.ts';
import { ADD_ON_DEFAULTS, INPUT_NAMES, OPTION_NAMES, type Settings, settingsSchema } from './schema.ts';
import { isBlank } from './values.ts';

export { SettingsError };

const SUPERVISOR_OPTIONS_FILE = '/data/options.json';

type Values = Readonly<Record<string, unknown>>;
type Environment = Readonly<Record<string, string | undefined>>;

export interface SettingsSources {
  env: Environment;
  optionsFile?: string | undefined;
  envFile?: string | undefined;
  /** Where to look for a .env when no `envFile` is named. */
  searchDirectories: readonly string[];
}

/** Reads the settings: the options file wins over real variables, and those over the .env file. */
export function loadSettings({ env, optionsFile, envFile, searchDirectories }: SettingsSources): Settings {
  const dotEnv = envFile ?? searchDirectories.map((directory) => join(directory, '.env')).find(isFile);
  const variables = {
    ...normalise(dotEnv === undefined ? {} : readEnvFile(dotEnv)),
    ...normalise(Object.fromEntries(INPUT_NAMES.map((name) => [name, env[name.toUpperCase()]]))),
  };
  const supervised = variables.supervisor_token !== undefined;
  const file = optionsFile ?? (supervised ? [SUPERVISOR_OPTIONS_FILE].find(isFile) : undefined);
  if (file === undefined) return parseSettings(variables, { addOn: supervised, env });
  const values = { data_dir: dirname(file), ...variables, ...normalise(readOptionsFile(file)) };
  return parseSettings(values, { addOn: true, env });
}

/** Checks values keyed by option name, or by variable name in any case, and fills in the defaults. */
export function parseSettings(values: Values, { addOn, env = {} }: { addOn: boolean; env?: Environment }): Settings {
  const result = settingsSchema.safeParse({ ...(addOn ? ADD_ON_DEFAULTS : {}), ...normalise(values) });
  if (!result.success) {
    const faults = result.error.issues.map((issue) => `${describe(issue.path, addOn)} must be ${issue.message}.`);
    throw new SettingsError(faults.join('\n'));
  }
  return { ...result.data, add_on: addOn, data_dir: resolve(result.data.data_dir ?? userDataDirectory(env)) };
}

/** The settings that these options would give in place of the present ones. What is no option stays as it is. */
export function withOptions(settings: Settings, options: Values): Settings {
  const { add_on, data_dir, home_assistant, supervisor, remote_port, ingress_port, webhook_trusted_origins } = settings;
  const kept = { data_dir, home_assistant, supervisor, remote_port, ingress_port, webhook_trusted_origins };
  return { ...parseSettings(options, { addOn: add_on }), ...kept };
}

/** One spelling for each name (the `debug` group, `debug.rest` and DEBUG_REST are all `debug_rest`), and no blanks. */
function normalise(values: Values): Record<string, unknown> {
  const entries = Object.entries(values).flatMap(([key, value]): [string, unknown][] => {
    const name = key.trim().toLowerCase().replaceAll(/[.-]/g, '_');
    if (name === 'debug' && typeof value === 'object' && value !== null) {
      return Object.entries(value).map(([part, isOn]) => [`debug_${part.toLowerCase()}`, isOn]);
    }
    return [[name, value]];
  });
  const isSet = ([name, value]: [string, unknown]): boolean =>
    name === 'emby_password' && typeof value === 'string' ? value !== '' : !isBlank(value);
  return Object.fromEntries(entries.filter(isSet));
}

function describe([key, ...within]: z.core.$ZodIssue['path'], addOn: boolean): string {
  const name = String(key);
  const option = name.replace(/^debug_/, 'debug.');
  const variable = name.toUpperCase();
  const label = OPTION_NAMES.includes(name) ? `${option}${addOn ? '' : ` (${variable})`}` : variable;
  const parts = within.map((part) => (typeof part === 'number' ? `entry ${part + 1}` : String(part)));
  return [label, ...parts].join(' ');
}

/** False for a folder too: Python's virtual environments are often named .env. */
function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function userDataDirectory(env: Environment): string {
  if (process.platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), PRODUCT_NAME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', PRODUCT_NAME);
  return join(env.XDG_DATA_HOME || join(env.HOME || homedir(), '.local', 'share'), PRODUCT_NAME);
}
