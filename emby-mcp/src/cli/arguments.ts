import { parseArgs } from 'node:util';
import { SettingsError } from '../settings/error.ts';

export const USAGE = `Usage: emby-mcp [command] [flags]

Commands:
  (none)      Serve: over stdio, or over HTTP with MCP_TRANSPORT=http or as an add-on
  demo        Run against a simulated Emby and Home Assistant

Flags, with one dash or two:
  -check           Log in, list the libraries and exit
  -env FILE        Read variables from this .env file
  --options FILE   Read an add-on's options.json
  --version, --help`;

const FLAGS = {
  check: { type: 'boolean' },
  env: { type: 'string' },
  options: { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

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
