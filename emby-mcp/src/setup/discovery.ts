import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { Supervisor } from '../home-assistant/supervisor.ts';
import { isFailure } from '../runtime/failure.ts';
import { VersionedFile } from '../runtime/json-file.ts';
import type { Logger } from '../runtime/log.ts';
import type { Settings } from '../settings/schema.ts';
import { httpUrl, isLoopback, VOICE_PATH } from './address.ts';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

interface DiscoveryParts {
  readonly settings: Settings;
  readonly hasStoredCredentials: boolean;
  /** Where the main listener is bound. */
  readonly port: number;
  readonly log: Logger;
}

/** Core's MCP client takes a URL and nothing else, so an offer that needs more would only fail when it is accepted. */
function obstacle({ settings, hasStoredCredentials }: DiscoveryParts): string | undefined {
  if (!settings.restrict_to_localhost) return 'restrict_to_localhost is off, so it would need credentials';
  if (!hasStoredCredentials) return 'no Emby credentials are stored';
  return isLoopback(settings.mcp_listen_addr.host) ? 'mcp_listen_addr is out of its reach' : undefined;
}

/** The id of the offer that stands. The Supervisor keeps an offer across restarts, and lists them only for Core. */
function offerFile({ data_dir }: Settings): VersionedFile<string | null> {
  const path = join(data_dir, 'discovery.json');
  return new VersionedFile({ path, version: 1, schema: z.string().nullable(), empty: null });
}

/**
 * Logs the add-on's host name and offers the voice tools to Core, or withdraws an offer that no longer works.
 * It tries until the Supervisor answers or we stop.
 */
export async function announce(parts: DiscoveryParts, stopping: AbortSignal): Promise<void> {
  const { settings, port, log } = parts;
  if (!settings.supervisor) return;
  const supervisor = new Supervisor(settings.supervisor);

  const persevere = async <T>(ask: () => Promise<T>): Promise<T> => {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_RETRY_MS)) {
      try {
        return await ask();
      } catch (error) {
        if (!isFailure(error) || stopping.aborted) throw error;
        if (waitMs === FIRST_RETRY_MS) log.warn({ reason: error.message }, 'Waiting for the Supervisor');
      }
      await sleep(waitMs, undefined, { signal: stopping });
    }
  };

  const hostname = await persevere(() => supervisor.hostname(stopping));
  const url = httpUrl(hostname, port);
  log.info({ hostname, url }, "This add-on's address in Home Assistant");
  const reason = obstacle(parts);
  const offer = offerFile(settings);
  if (reason) {
    log.info({ reason }, "Not offered to Home Assistant's MCP client");
    const earlier = await offer.read();
    if (earlier === null) return;
    await persevere(() => supervisor.withdraw(earlier, stopping));
    await offer.update(() => null);
    return log.info("Withdrew the earlier offer to Home Assistant's MCP client");
  }
  const id = await persevere(() => supervisor.announce(url + VOICE_PATH, stopping));
  await offer.update(() => id);
  log.info({ url: url + VOICE_PATH }, "Offered to Home Assistant's MCP client");
}
