import { redact } from '../log.ts';

/** How a Unix, Windows or network path begins. "AC/DC" and "Either / Or" do not. */
const PATH_START = String.raw`(?:\/[^\s/][^/\n]{0,255}\/|[a-z]:[\\/]|\\\\|(?:smb|nfs|file):\/\/)`;
const WHOLE_PATH = new RegExp(`^${PATH_START}`, 'i');
/** A path can hold spaces, so nothing after its start is safe. A URL can hold a secret anywhere. */
const PATH_AND_REST = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${PATH_START}|[a-z]{2,10}:\/\/).*`, 'isu');
const PATH_FIELD = /path|filename|^locations$|(?:stream|transcoding|delivery)url$|headers$|errormessage$/i;

/** A sentence of Emby's own, cut where a path or URL begins. */
export function sentenceWithoutPaths(text: string): string {
  return String(redact(text.replace(PATH_AND_REST, '[path]')));
}

function dropFields(value: unknown, isDropped: (field: string) => boolean, parent = ''): unknown {
  if (typeof value === 'string') return WHOLE_PATH.test(value) ? '[path]' : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => dropFields(entry, isDropped, parent));
  // A media source is named after its file.
  const isKept = (field: string): boolean => !isDropped(field) && !(parent === 'MediaSources' && field === 'Name');
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, entry]) =>
      isKept(field) ? [[field, dropFields(entry, isDropped, field)]] : [],
    ),
  );
}

/** Emby's raw JSON without secrets, places on disk, or the fields named in `alsoDropped`. */
export function jsonWithoutPaths(value: unknown, alsoDropped: readonly string[]): unknown {
  return redact(dropFields(value, (field) => PATH_FIELD.test(field) || alsoDropped.includes(field)));
}
