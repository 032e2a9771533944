import { Failure } from '../runtime/failure.ts';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_DEPTH = 32;

const utf8 = new TextDecoder();

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((entry) => isDeeperThan(levels - 1, entry));
}

/** `undefined` for an empty body. */
export function parseJsonBody(bytes: Buffer): unknown {
  const text = utf8.decode(bytes);
  let body: unknown;
  try {
    body = text.trim() === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Failure('bad_argument', 'The request body is not valid JSON.');
  }
  if (isDeeperThan(MAX_DEPTH, body))
    throw new Failure('bad_argument', `The request body is more than ${MAX_DEPTH} levels deep.`);
  return body;
}

/** The body as named values. None at all is as good as an empty object. */
export function objectBody(body: unknown): Record<string, unknown> {
  const given = body ?? {};
  if (typeof given === 'object' && !Array.isArray(given)) return { ...given };
  throw new Failure('bad_argument', 'The request body must be a JSON object of arguments.');
}
