import { type DestinationStream, type Logger, pino, destination as pinoDestination } from 'pino';

export type { Logger };

const REDACTED = '[redacted]';

/** Keys under which Emby, Home Assistant, OAuth or we keep a credential or a place on disk. */
const PRIVATE_KEY =
  /passw|secret|authorization|cookie|credential|path|file_?name|(?:pw|pin|pinfile|tokens?|key|verifier)$|^(?:keys|locations)$/i;

/** Credentials and paths in URLs: in a query, or before the host. */
const PRIVATE_IN_URL =
  /(?<=\b(?:api_?key|[\w-]{0,20}token|password|pw)=|[?&](?:path|code)=)[^&\s"'#]+|(?<=:\/\/)[^/\s:@]*:[^/\s]*(?=@)/gi;

/** Credentials in headers that were written out as text. */
const PRIVATE_IN_HEADER = /(?<=\bbearer )[\w.~+/=-]{16,}|(?<=\bauthorization: ?basic )\S+|(?<=\btoken=")[^"]+/gi;

const LIMITS = { textLength: 2000, entries: 50, depth: 12, lineLength: 16_000 };
const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/** A switch such as `HasPassword`, or a missing value, gives nothing away. */
function isPrivate(key: string, value: unknown): boolean {
  return typeof value !== 'boolean' && value !== null && value !== undefined && PRIVATE_KEY.test(key);
}

/** A copy of parsed JSON without its credentials and file paths, at any depth. */
export function redact(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(PRIVATE_IN_URL, REDACTED);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(redact);
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, isPrivate(key, entry) ? REDACTED : redact(entry)]),
  );
}

/** Tool results are JSON inside a string, and their keys need the same care. */
function redactEmbeddedJson(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    return JSON.stringify(redact(JSON.parse(text)));
  } catch {
    return text.replace(/"([\w-]{1,64})"\s*:\s*"(?:[^"\\]|\\.){0,4096}"?/g, (pair, key: string) =>
      PRIVATE_KEY.test(key) ? `"${key}":"${REDACTED}"` : pair,
    );
  }
}

function createScrubber(secrets: readonly string[]): (text: string) => string {
  const spellings = secrets
    .filter((secret) => secret !== '')
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(Buffer.from(secret).toString()),
      new URLSearchParams({ s: secret }).toString().slice(2),
    ])
    // Longest first, so that a secret inside another leaves no remainder.
    .sort((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const anySecret = new RegExp(spellings.join('|') || '(?!)', 'g');
  return (text) => {
    // All are found before any is replaced, or a password such as "key" would hide `api_key=` from its pattern.
    const matches = [anySecret, PRIVATE_IN_URL, PRIVATE_IN_HEADER].flatMap((pattern) => [...text.matchAll(pattern)]);
    let safe = '';
    let end = 0;
    for (const { index, 0: match } of matches.sort((a, b) => a.index - b.index)) {
      if (index >= end) safe += text.slice(end, index) + REDACTED;
      end = Math.max(end, index + match.length);
    }
    return safe + text.slice(end);
  };
}

/** Works on the finished line, the one place that sees messages, errors and a child logger's bindings alike. */
function cleanLine(line: string, scrub: (text: string) => string): string {
  let room = LIMITS.lineLength;

  function cleanText(text: string): string {
    // Scrubbed before it is cut, or the cut could leave half a secret behind.
    const safe = scrub(redactEmbeddedJson(text));
    const kept = safe.slice(0, LIMITS.textLength);
    room -= kept.length;
    return kept === safe ? safe : `${kept}… ${safe.length - kept.length} more characters`;
  }

  function clean(value: unknown, depth: number): unknown {
    room -= 8;
    if (typeof value === 'string') return cleanText(value);
    if (typeof value !== 'object' || value === null) return value;
    if (depth > LIMITS.depth) return '…';
    const entries = Object.entries(value);
    const kept: [string, unknown][] = [];
    for (const [key, entry] of entries) {
      if (room <= 0 || (Array.isArray(value) && kept.length === LIMITS.entries)) {
        kept.push(['…', `… ${entries.length - kept.length} more`]);
        break;
      }
      kept.push([depth === 0 ? key : cleanText(key), isPrivate(key, entry) ? REDACTED : clean(entry, depth + 1)]);
    }
    return Array.isArray(value) ? kept.map(([, entry]) => entry) : Object.fromEntries(kept);
  }

  const { time, level, msg, ...fields } = JSON.parse(line);
  return `${JSON.stringify({ time, level, msg: clean(msg, 1), ...(clean(fields, 0) as object) })}\n`;
}

function standardError(): DestinationStream {
  // There is nowhere left to report a failure to log, and it is no reason to stop serving.
  return pinoDestination({ dest: 2, sync: true, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => {});
}

/** Logs JSON lines, to stderr because stdout carries the protocol. Every line is redacted and bounded in size. */
export function createLogger(
  { level, secrets }: { level: string; secrets: readonly string[] },
  destination: DestinationStream = standardError(),
): Logger {
  const scrub = createScrubber(secrets);
  return pino(
    {
      level: level.toLowerCase(),
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: { streamWrite: (line) => cleanLine(line, scrub) },
    },
    destination,
  );
}
