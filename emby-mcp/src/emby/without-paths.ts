import { redact } from '../log.ts';

/** How a Unix, Windows or network path begins. "AC/DC" and "Either / Or" do not. */
const PATH_START = String.raw`(?:\/[^\s/][^/\n]{0,255}\/|[a-z]:[\\/]|\\\\|(?:smb|nfs|file):\/\/)`;
const WHOLE_PATH = new RegExp(`^${PATH_START}`, 'i');
/** A path can hold spaces, so nothing after its start is safe. A URL can hold a secret anywhere. */
const PATH_AND_REST = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${PATH_START}|[a-z]{2,10}:\/\/).*`, 'isu');
const PATH_FIELD = /path|filename|^locations$|(?:stream|transcoding|delivery)url$|headers$|errormessage$/i;

/** What Emby works out from all that an item holds, hidden or not. */
const TOTAL = /^PlaylistItemId$|Count$/;
const LIST_TOTAL = /Count$|RunTimeTicks$|^Genre|^PlayedPercentage$/;
const LIST_TYPES: readonly unknown[] = ['Playlist', 'BoxSet'];

/** A sentence of Emby's own, cut where a path or URL begins. */
export function sentenceWithoutPaths(text: string): string {
  return String(redact(text.replace(PATH_AND_REST, '[path]')));
}

function dropFields(value: unknown, hidesTotals: boolean, parent = '', isInList = false): unknown {
  if (typeof value === 'string') return WHOLE_PATH.test(value) ? '[path]' : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => dropFields(entry, hidesTotals, parent));
  const isList = isInList || ('Type' in value && LIST_TYPES.includes(value.Type));
  const isDropped = (field: string): boolean =>
    PATH_FIELD.test(field) ||
    // A media source is named after its file.
    (parent === 'MediaSources' && field === 'Name') ||
    (hidesTotals && (isList ? LIST_TOTAL.test(field) : 'Id' in value && TOTAL.test(field)));
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, entry]) =>
      isDropped(field) ? [] : [[field, dropFields(entry, hidesTotals, field, isList)]],
    ),
  );
}

/** Emby's raw JSON without secrets or places on disk. `hidesTotals` is for a user from whom some items are hidden. */
export function jsonWithoutPaths(value: unknown, hidesTotals: boolean): unknown {
  return redact(dropFields(value, hidesTotals));
}
