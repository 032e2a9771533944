import * as z from 'zod';
import type { CoreSocket } from './core-socket.ts';
import { type Remote, read, requestJson } from './wire.ts';

/** Core answers only when the satellite has finished speaking and listening, and sets no limit itself. */
const SPEECH_LIMIT_MS = 60_000;

export const SATELLITE_ID = /^assist_satellite\.[a-z0-9_]+$/;

const entityState = z.object({ state: z.string() }).optional();
const answer = z.object({ response: z.object({ sentence: z.string() }) });

/** Assist's voice satellites. Speaking through one cancels whatever it is hearing or saying. */
export class Satellites {
  constructor(
    private readonly remote: Remote,
    private readonly socket: CoreSocket,
  ) {}

  async isIdle(entityId: string, signal: AbortSignal): Promise<boolean> {
    const found = await requestJson(this.remote, { route: `/api/states/${entityId}` }, signal);
    return read(this.remote, entityState, found)?.state === 'idle';
  }

  /** Asks aloud, listens with no wake word, and answers what was heard. Silence is a failure. */
  async ask(entityId: string, question: string, signal: AbortSignal): Promise<string> {
    const result = await this.call('ask_question', { entity_id: entityId, question }, signal);
    return read(this.remote, answer, result).response.sentence;
  }

  async announce(entityId: string, message: string, signal: AbortSignal): Promise<void> {
    await this.call('announce', { entity_id: entityId, message }, signal);
  }

  private async call(service: 'ask_question' | 'announce', data: object, signal: AbortSignal): Promise<unknown> {
    const command = {
      type: 'call_service',
      domain: 'assist_satellite',
      service,
      service_data: { ...data, preannounce: false },
      return_response: service === 'ask_question',
    };
    const [result] = await this.socket.send([command], signal, SPEECH_LIMIT_MS);
    return result;
  }
}
