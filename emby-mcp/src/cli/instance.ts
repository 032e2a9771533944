import * as z from 'zod';
import { storedCredentials } from '../access/sign-ins.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import { SettingsError } from '../settings/error.ts';
import type { Settings } from '../settings/schema.ts';
import { localUrl } from '../setup/address.ts';
import { type Flags, readInstanceUrl } from './arguments.ts';

/** A running emby-mcp, and how to sign in to it. */
export interface Instance {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
}

const refusal = z.object({ error: z.object({ code: z.number(), message: z.string(), data: z.unknown().optional() }) });

function basic(username: string, password: string): Instance['headers'] {
  return { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` };
}

function givenCredentials({ username, password, token }: Flags): Instance['headers'] | undefined {
  if ((username === undefined) !== (password === undefined) || (username !== undefined && token !== undefined)) {
    throw new SettingsError('Give either --username with --password, or --token.');
  }
  if (username !== undefined) return basic(username, password ?? '');
  if (token === undefined) return undefined;
  if (!/^[!-~]+$/.test(token.trim())) throw new SettingsError('--token must be an Emby token or API key.');
  return { authorization: `Bearer ${token.trim()}` };
}

function storedHeaders(settings: Settings): Instance['headers'] {
  const { credentials, user = '' } = storedCredentials(settings);
  // A restricted instance lends its own to this machine.
  if (settings.restrict_to_localhost || !credentials) return {};
  if (credentials.kind === 'password') return basic(credentials.username, credentials.password);
  // Header values are bytes, which the server reads as UTF-8.
  return { authorization: `Bearer ${credentials.token}`, 'x-emby-username': Buffer.from(user).toString('latin1') };
}

/** The settings are not even read when there is a `--url`, so nothing stored can reach another server. */
export function findInstance(flags: Flags, readSettings: () => Settings): Instance {
  const given = givenCredentials(flags);
  if (flags.url !== undefined) return { url: readInstanceUrl(flags.url), headers: given ?? {} };
  const settings = readSettings();
  return { url: new URL(`${localUrl(settings.mcp_listen_addr)}/mcp`), headers: given ?? storedHeaders(settings) };
}

/** Without the query, which is the user's and may hold anything. */
export function nameOf({ url }: Instance): string {
  return url.origin + url.pathname;
}

/** `fetch` for the SDK's transport, with a refused message as a `Failure` that carries the server's own words. */
export async function fetchOrRefusal(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const { status } = response;
  if (status < 400 || init?.method !== 'POST') return response;
  const error = refusal.safeParse(await response.json().catch(() => undefined)).data?.error;
  const message = error?.message ?? `It answered HTTP ${status}; check that this is the address of emby-mcp.`;
  if (status === 401) throw new Failure('unauthorized', `${message} Here, use --username with --password, or --token.`);
  throw new Failure(status === 404 ? 'not_found' : 'unavailable', message, { error });
}

export function explain(instance: Instance, error: unknown): string {
  if (isFailure(error)) return `${nameOf(instance)}: ${error.message}`;
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  const reason = cause?.code ?? cause?.message ?? message;
  return `No answer from ${nameOf(instance)} (${reason}). Check that emby-mcp is running there, with MCP_TRANSPORT=http.`;
}
