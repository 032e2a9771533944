import * as z from 'zod';
import { HttpPool } from '../runtime/http-pool.ts';
import type { Settings } from '../settings/schema.ts';
import { type Remote, read, requestJson } from './wire.ts';

const selfInfo = z.object({ data: z.object({ hostname: z.string().regex(/^[\w.-]+$/) }) });
const optionValues = z.record(z.string(), z.unknown());
const writtenOptions = z.object({ data: z.object({ options: optionValues }) });
const resolvedOptions = z.object({ data: optionValues });
const accepted = z.object({ result: z.literal('ok') });
const announced = z.object({ data: z.object({ uuid: z.string() }) });

/** The add-on's options, by name. */
export type AddOnOptions = Readonly<Record<string, unknown>>;

/** The Supervisor's own API. It has no logger, because its description of this add-on holds our options, secrets and all. */
export class Supervisor {
  private readonly remote: Remote;

  constructor({ url, token }: NonNullable<Settings['supervisor']>) {
    this.remote = {
      name: "Home Assistant's Supervisor",
      url,
      pool: new HttpPool(url),
      token,
      ifRefused: 'Restart the add-on, which gives it a new one.',
      ifUnreachable: 'It may be restarting; try again in a minute.',
    };
  }

  /** The name by which Home Assistant and other add-ons reach this one. */
  async hostname(signal: AbortSignal): Promise<string> {
    const answer = await requestJson(this.remote, { route: '/addons/self/info' }, signal);
    return read(this.remote, selfInfo, answer).data.hostname;
  }

  /** The options as their owner wrote them, `!secret name` and all. */
  async writtenOptions(signal: AbortSignal): Promise<AddOnOptions> {
    const answer = await requestJson(this.remote, { route: '/addons/self/info' }, signal);
    return read(this.remote, writtenOptions, answer).data.options;
  }

  /** The options as the next start would get them, with each `!secret` looked up. */
  async options(signal: AbortSignal): Promise<AddOnOptions> {
    const answer = await requestJson(this.remote, { route: '/addons/self/options/config' }, signal);
    return read(this.remote, resolvedOptions, answer).data;
  }

  /** Replaces all the options, and restarts nothing. The Supervisor stores a `!secret` as the value that it stands for. */
  async saveOptions(options: AddOnOptions, signal: AbortSignal): Promise<void> {
    const answer = await requestJson(this.remote, { route: '/addons/self/options', body: { options } }, signal);
    read(this.remote, accepted, answer);
  }

  /** Offers an MCP URL to Home Assistant, whose user confirms it. Repeating this is safe. Answers the offer's id. */
  async announce(url: string, signal: AbortSignal): Promise<string> {
    const body = { service: 'mcp', config: { url } };
    const answer = await requestJson(this.remote, { route: '/discovery', body }, signal);
    return read(this.remote, announced, answer).data.uuid;
  }

  /** Takes back an offer, if it still stands. Core then removes the entry that was made from it. */
  async withdraw(id: string, signal: AbortSignal): Promise<void> {
    // The Supervisor tells Core only once, so this fails while Core is down.
    await requestJson(this.remote, { route: '/core/api/' }, signal);
    await requestJson(this.remote, { route: `/discovery/${encodeURIComponent(id)}`, method: 'DELETE' }, signal);
  }
}
