import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, queryItems, visibleItems } from '../emby/item-queries.ts';
import { deleteList, type Labels, type ListType, relabel } from '../emby/list-edits.ts';
import { Failure } from '../runtime/failure.ts';
import { matchName, sameName } from '../search/scoring/names.ts';
import { confirmWrite } from './writes.ts';

const NOUNS = { Playlist: 'playlist', BoxSet: 'collection' } as const;
const MAX_LISTED = 30;

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** The playlists or collections that the viewer may see. */
export async function listsOf({ emby }: Viewer, type: ListType, fields?: readonly Field[]): Promise<Item[]> {
  return (await queryItems(emby, { types: [type], order: 'title', fields })).items;
}

function listed(options: readonly IdAndTitle[]): string {
  const shown = options.slice(0, MAX_LISTED).map(({ id, title }) => `${title} (id ${id})`);
  return [...shown, ...(options.length > MAX_LISTED ? ['and more'] : [])].join(', ') || 'none';
}

interface IdAndTitle {
  readonly id: string;
  readonly title: string;
}

function only<T extends IdAndTitle>(matches: readonly T[], options: readonly T[], noun: string, nameOrId: string): T {
  if (matches[0] && matches.length === 1) return matches[0];
  if (matches.length > 1)
    throw new Failure('ambiguous', `"${nameOrId}" fits several. Give the id: ${listed(matches)}.`);
  throw new Failure('not_found', `No ${noun} has the name or id "${nameOrId}". There are: ${listed(options)}.`);
}

/** For edits, which never guess: an id, or an exact and unique name. */
export function pickExactly<T extends IdAndTitle>(options: readonly T[], noun: string, nameOrId: string): T {
  const byId = options.find(({ id }) => id === nameOrId);
  const named = options.filter(({ title }) => sameName(title, nameOrId));
  return byId ?? only(named, options, noun, nameOrId);
}

export async function listToEdit(viewer: Viewer, type: ListType, nameOrId: string): Promise<Item> {
  return pickExactly(await listsOf(viewer, type), NOUNS[type], nameOrId);
}

/** For reading, where a name as it was heard will do. Digits are never taken for a name that is only like them. */
export async function playlistToRead(viewer: Viewer, nameOrId: string, fields?: readonly Field[]): Promise<Item> {
  const playlists = await listsOf(viewer, 'Playlist', fields);
  if (/^\d+$/.test(nameOrId)) return pickExactly(playlists, 'playlist', nameOrId);
  const { confident, tied, matches } = matchName(nameOrId, playlists, ({ title }) => [title]);
  return only(confident || tied ? matches : [], playlists, 'playlist', nameOrId);
}

export async function requireFreeName(viewer: Viewer, type: ListType, name: string, ownId?: string): Promise<void> {
  const taken = (await listsOf(viewer, type)).find(({ id, title }) => id !== ownId && sameName(title, name));
  if (!taken) return;
  throw new Failure('bad_argument', `The ${NOUNS[type]} ${listed([taken])} already exists. Choose another name.`);
}

export async function changeLabels(viewer: Viewer, type: ListType, id: string, labels: Labels): Promise<void> {
  const { emby } = viewer;
  if (labels.title !== undefined) await requireFreeName(viewer, type, labels.title, id);
  await relabel(emby, id, labels);
  const squeezed = (text = ''): string => text.replace(/\s+/g, ' ');
  const isAsAsked = (asked?: string, found?: string): boolean =>
    asked === undefined || squeezed(asked) === squeezed(found);
  await confirmWrite(
    emby.deadline,
    () => visibleItems(emby, [id], { fields: ['summary'] }),
    ([list]) => isAsAsked(labels.title, list?.title) && isAsAsked(labels.overview, list?.overview),
  );
}

export async function removeList({ emby }: Viewer, type: ListType, id: string): Promise<void> {
  await deleteList(emby, id, type);
  await confirmWrite(
    emby.deadline,
    () => visibleItems(emby, [id]),
    (found) => found.length === 0,
  );
}
