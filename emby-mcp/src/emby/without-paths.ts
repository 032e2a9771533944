import { redact } from '../runtime/log.ts';

/** How a Unix, Windows or network path begins. "AC/DC" and "Either / Or" do not. */
const PATH_START = String.raw`(?:\/[^\s/][^/\n]{0,255}\/|[a-z]:[\\/]|\\\\|(?:smb|nfs|file):\/\/)`;
const WHOLE_PATH = new RegExp(`^${PATH_START}`, 'i');
/** A path can hold spaces, so nothing after its start is safe. A URL can hold a secret anywhere. */
const PATH_AND_REST = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${PATH_START}|[a-z]{2,10}:\/\/).*`, 'isu');
const PATH_FIELD = /path|filename|^locations$|(?:stream|transcoding|delivery)url$|headers$|errormessage$/i;

/** What Emby works out from all that an item or the server holds, hidden or not. */
const TOTAL = /^PlaylistItemId$|Count$/;
const LIST_TOTAL = /RunTimeTicks$|^Genre/;
/** The only counts of the whole server that are known to follow the user's limits. */
const OWN_COUNT = /^(Movie|Series|Episode|TotalRecord|Play)Count$/;
const LIST_TYPES: readonly unknown[] = ['Playlist', 'BoxSet'];

/** A sentence of Emby's own, cut where a path or URL begins. */
export function sentenceWithoutPaths(text: string): string {
  return String(redact(text.replace(PATH_AND_REST, '[path]')));
}

function isTotal(field: string, holder: object): boolean {
  if (field === 'PlayedPercentage') return 'UnplayedItemCount' in holder;
  if ('Type' in holder && LIST_TYPES.includes(holder.Type) && LIST_TOTAL.test(field)) return true;
  return TOTAL.test(field) && ('Id' in holder || !OWN_COUNT.test(field));
}

function dropFields(value: unknown, hidesTotals: boolean, parent = ''): unknown {
  if (typeof value === 'string') return WHOLE_PATH.test(value) ? '[path]' : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => dropFields(entry, hidesTotals, parent));
  const isDropped = (field: string): boolean =>
    PATH_FIELD.test(field) ||
    // A media source is named after its file.
    (parent === 'MediaSources' && field === 'Name') ||
    (hidesTotals && isTotal(field, value));
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, entry]) =>
      isDropped(field) ? [] : [[field, dropFields(entry, hidesTotals, field)]],
    ),
  );
}

/** Emby's raw JSON without secrets or places on disk. `hidesTotals` is for a user from whom some items are hidden. */
export function jsonWithoutPaths(value: unknown, hidesTotals: boolean): unknown {
  return redact(dropFields(value, hidesTotals));
}
