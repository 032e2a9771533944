import * as z from 'zod';
import { Deadline } from '../runtime/deadline.ts';
import { errorCode, Failure, isFailure } from '../runtime/failure.ts';
import type { HttpPool } from '../runtime/http-pool.ts';

const READ_TIMEOUT_MS = 10_000;
const MAX_REASON_LENGTH = 300;

const explanation = z.object({ message: z.string().min(1) });

/** A server that takes a bearer token, and what to tell the user when it lets us down. */
export interface Remote {
  readonly name: string;
  readonly url: string;
  readonly pool: HttpPool;
  readonly token: string;
  readonly ifRefused: string;
  readonly ifUnreachable: string;
}

export function failed(message: string): Failure {
  return new Failure('home_assistant_failed', message);
}

export function refused(remote: Remote): Failure {
  return failed(`${remote.name} refused our token. ${remote.ifRefused}`);
}

export function unreadable(remote: Remote): Failure {
  return failed(`The answer was not what ${remote.name} sends. ${remote.ifUnreachable}`);
}

export function couldNot(remote: Remote, code: string, reason: string): Failure {
  return failed(`${remote.name} could not do that (${code}): ${reason.slice(0, MAX_REASON_LENGTH)}`);
}

export function read<T>(remote: Remote, schema: z.ZodType<T>, answer: unknown): T {
  const result = schema.safeParse(answer);
  if (!result.success) throw unreadable(remote);
  return result.data;
}

/** Runs work until the caller's signal or our own limit ends it, whichever is first. */
export function inTime<T>(
  remote: Remote,
  signal: AbortSignal,
  work: (limit: Deadline) => Promise<T>,
  limitMs = READ_TIMEOUT_MS,
): Promise<T> {
  const explained = async (limit: Deadline): Promise<T> => {
    try {
      return await work(limit);
    } catch (error) {
      if (isFailure(error, 'home_assistant_failed')) throw error;
      if (limit.isOver)
        throw failed(`${remote.name} did not answer in time. It may be busy or starting; try again shortly.`);
      const code = errorCode(error);
      throw failed(`Cannot reach ${remote.name}${code === undefined ? '' : ` (${code})`}. ${remote.ifUnreachable}`);
    }
  };
  return Deadline.run(limitMs, explained, signal);
}

interface JsonRequest {
  readonly route: string;
  readonly method?: 'DELETE';
  readonly body?: object;
  readonly limitMs?: number;
  /** Whether to pass on the server's reason for a failure. The Supervisor's can quote our options. */
  readonly quotesReason?: boolean;
  /** What to say of an HTTP 500, where its cause is known. */
  readonly ifBroken?: string;
}

/** Unless `method` is given, GETs a route, or POSTs `body` to it. Answers the parsed JSON, or undefined for a 404. */
export function requestJson(
  remote: Remote,
  { route, method, body, limitMs, quotesReason, ifBroken }: JsonRequest,
  callerSignal: AbortSignal,
): Promise<unknown> {
  const work = async (limit: Deadline): Promise<unknown> => {
    const headers = { authorization: `Bearer ${remote.token}` };
    const { status, bytes } = await remote.pool.send(
      { method: method ?? (body ? 'POST' : 'GET'), target: route, headers, body },
      limit,
    );
    if (status === 404) return undefined;
    if (status === 500 && ifBroken) throw failed(ifBroken);
    const answer = parseJson(bytes);
    if (status >= 300)
      throw explainStatus(remote, status, quotesReason ? explanation.safeParse(answer).data?.message : undefined);
    if (answer === undefined) throw unreadable(remote);
    return answer;
  };
  return inTime(remote, callerSignal, work, limitMs);
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function explainStatus(remote: Remote, status: number, reason?: string): Failure {
  if (status === 401 || status === 403) return refused(remote);
  if (status < 400) return failed(`The URL of ${remote.name} redirects elsewhere. ${remote.ifUnreachable}`);
  if (status >= 502 && status <= 504) return failed(`${remote.name} is restarting or down. Try again in a minute.`);
  if (reason) return couldNot(remote, `HTTP ${status}`, reason);
  return failed(`${remote.name} answered HTTP ${status}. Try again; if it persists, see its log.`);
}
