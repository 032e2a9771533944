import { parseArgs } from 'node:util';
import { SettingsError } from '../settings/error.ts';

export const USAGE = `Usage: emby-mcp [command] [flags]

Commands:
  (none)      Serve: over stdio, or over HTTP with MCP_TRANSPORT=http or as an add-on
  demo        Run against a simulated Emby and Home Assistant
  doctor      Check every link in the chain, and say how to mend each fault
  functions   Print the Functions YAML and prompt line for a conversation agent
  bridge      Pipe MCP between stdio and a running instance
  smoke       Try what this program assumes of Emby on your server, and print an anonymous report

Flags, with one dash or two:
  -check           Log in, list the libraries and exit
  -env FILE        Read variables from this .env file
  --options FILE   Read an add-on's options.json
  --url URL        The running instance, for doctor, functions and bridge
  --username NAME --password PASSWORD, or --token TOKEN
                   Emby credentials for that instance, for doctor and bridge
  --write          Let smoke try changes too
  --play PLAYER    Let smoke play something on this player
  --version, --help`;

const FLAGS = {
  check: { type: 'boolean' },
  env: { type: 'string' },
  options: { type: 'string' },
  url: { type: 'string' },
  username: { type: 'string' },
  password: { type: 'string' },
  token: { type: 'string' },
  write: { type: 'boolean' },
  play: { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

/** The MCP address of an instance, given with or without its /mcp. The messages never repeat it: it may hold a secret. */
export function readInstanceUrl(text: string): URL {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SettingsError('--url must be an http or https address, such as http://192.168.1.10:8086/mcp.');
  }
  if (url.username || url.password) {
    throw new SettingsError('--url must not hold credentials. Give --username with --password, or --token.');
  }
  url.pathname = url.pathname.replace(/(?:\/mcp)?\/?$/, '/mcp');
  return url;
}

export function readCommandLine(words: readonly string[]): { command?: string; flags: Flags } {
  // Go programs take long flags with one dash.
  const args = words.map((word) =>
    /^-\w/.test(word) && Object.hasOwn(FLAGS, word.slice(1).split('=')[0] ?? '') ? `-${word}` : word,
  );
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    if (positionals.length > 1) throw new Error('Give one command at most.');
    return { command: positionals[0], flags: values };
  } catch (error) {
    throw new SettingsError(`${(error as Error).message}\n\n${USAGE}`);
  }
}
