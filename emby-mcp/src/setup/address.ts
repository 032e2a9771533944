import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import ipaddr from 'ipaddr.js';
import { Supervisor } from '../home-assistant/supervisor.ts';
import { Deadline } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';

const SUPERVISOR_PATIENCE_MS = 2000;

export const VOICE_PATH = '/mcp?toolsets=voice';

function rangeOf(host: string): string | undefined {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() : undefined;
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || rangeOf(host) === 'loopback';
}

export function httpUrl(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The main listener as this machine reaches it. */
export function localUrl({ host, port }: Settings['mcp_listen_addr']): string {
  return httpUrl(rangeOf(host) === 'unspecified' ? '127.0.0.1' : host, port);
}

/** The main listener as Home Assistant reaches it. */
export async function urlForHomeAssistant(settings: Settings, port = settings.mcp_listen_addr.port): Promise<string> {
  const { supervisor, add_on, restrict_to_localhost } = settings;
  const { host } = settings.mcp_listen_addr;
  const given =
    supervisor &&
    (await Deadline.run(SUPERVISOR_PATIENCE_MS, ({ signal }) => new Supervisor(supervisor).hostname(signal)).catch(
      tolerate(),
    ));
  if (given) return httpUrl(given, port);
  // An add-on's container bears the name that the Supervisor would have told us.
  const servesOtherMachines = rangeOf(host) === 'unspecified' && (add_on || !restrict_to_localhost);
  return servesOtherMachines ? httpUrl(hostname(), port) : localUrl({ host, port });
}
