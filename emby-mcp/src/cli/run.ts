import { dirname } from 'node:path';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import { SettingsError } from '../settings/error.ts';
import { loadSettings } from '../settings/load.ts';
import type { Settings } from '../settings/schema.ts';
import { type Flags, readCommandLine, USAGE } from './arguments.ts';
import { dropRoot } from './drop-root.ts';

function settingsFrom(flags: Flags): Settings {
  const searchDirectories = [process.cwd(), dirname(process.argv[1] ?? '.')];
  const settings = loadSettings({
    env: process.env,
    optionsFile: flags.options,
    envFile: flags.env,
    searchDirectories,
  });
  dropRoot(settings);
  return settings;
}

/** Each gives the exit code. Only the one that is run is loaded, which keeps the others out of a server's memory. */
const COMMANDS: Readonly<Record<string, (flags: Flags) => Promise<number>>> = {
  serve: async (flags) => (await import('./serve.ts')).serve(settingsFrom(flags)),
  check: async (flags) => (await import('./check.ts')).check(settingsFrom(flags)),
  demo: async () => (await import('./demo.ts')).demo(),
  doctor: async (flags) => (await import('./doctor.ts')).doctor(settingsFrom(flags), flags),
  functions: async (flags) => (await import('./functions.ts')).functions(settingsFrom(flags), flags),
  bridge: async (flags) => (await import('./bridge.ts')).bridge(flags, () => settingsFrom(flags)),
  smoke: async (flags) => (await import('./smoke.ts')).smoke(settingsFrom(flags), flags),
};

/** A server started with `--password` must not pass for one that is protected by it. */
const COMMANDS_OF_FLAG: Readonly<Record<string, readonly string[]>> = {
  url: ['doctor', 'functions', 'bridge'],
  username: ['doctor', 'bridge'],
  password: ['doctor', 'bridge'],
  token: ['doctor', 'bridge'],
  write: ['smoke'],
  play: ['smoke'],
};

export async function run(words: readonly string[]): Promise<number> {
  const { flags, command = flags.check ? 'check' : 'serve' } = readCommandLine(words);
  if (flags.help || flags.version) {
    console.log(flags.help ? USAGE : PRODUCT_VERSION);
    return 0;
  }
  const chosen = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : undefined;
  if (!chosen) throw new SettingsError(`There is no command ${JSON.stringify(command)}.\n\n${USAGE}`);
  for (const [flag, commands] of Object.entries(COMMANDS_OF_FLAG)) {
    if (flag in flags && !commands.includes(command)) {
      throw new SettingsError(`--${flag} is only for these commands: ${commands.join(', ')}.`);
    }
  }
  return chosen(flags);
}
