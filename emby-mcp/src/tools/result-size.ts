import { Failure } from '../runtime/failure.ts';

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** As many leading rows as fit, and always one, so that paging moves on. */
export function rowsThatFit<T>(rows: readonly T[], maxBytes: number): readonly T[] {
  if (jsonBytes(rows) <= maxBytes) return rows;
  let bytes = 2;
  const overflow = rows.findIndex((row) => {
    bytes += jsonBytes(row) + 1;
    return bytes > maxBytes;
  });
  return rows.slice(0, Math.max(1, overflow));
}

const TRIMMED = 'Cut to fit max_result_kb.';

/** The JSON text of a result, with its longest lists and texts cut until it fits, and saying so if they were. */
export function boundedJson(result: object, maxBytes: number): string {
  const whole = JSON.stringify(result);
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  const marked = { ...(Array.isArray(result) ? { items: result } : result), trimmed: TRIMMED };
  for (let most = maxBytes; most >= 1; most = Math.floor(most * 0.7)) {
    const text = JSON.stringify(marked, (_, value: unknown) => {
      if (Array.isArray(value)) return value.slice(0, Math.ceil(most / 32));
      return typeof value === 'string' && value.length > Math.max(most, 64)
        ? `${value.slice(0, Math.max(most, 64))}…`
        : value;
    });
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  throw new Failure('too_large', 'The result does not fit max_result_kb. Ask for less, or raise that option.');
}
