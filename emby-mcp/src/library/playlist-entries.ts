import { createHash } from 'node:crypto';
import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { batches } from '../emby/item-queries.ts';
import { changeMembers, moveEntry, removeEntries } from '../emby/list-edits.ts';
import { listRelated } from '../emby/lists.ts';
import { Failure, tolerate } from '../runtime/failure.ts';
import { poll } from '../runtime/polling.ts';
import { idsOf } from './lists.ts';
import { confirmWrite, inSteps } from './writes.ts';

const HANDLE_FORM = /^\d+-\d+-[\da-f]{6}$/;
const RENUMBERING_PAUSES_MS = [200, 550];
const MAX_MOVES = 40;
/** Single steps cannot pass the end of the playlist, where Emby's answer is unknown. Longer ones are a last resort. */
const SINGLE_STEPS = 20;

/** The entries that the viewer may see, in order. */
export async function readEntries({ emby }: Viewer, playlistId: string): Promise<Item[]> {
  return (await listRelated(emby, 'playlistItems', playlistId)).items;
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 6);
}

/**
 * What callers know entries by. Emby's entry ids will not do: they are renumbered, and their gaps count hidden entries.
 * An item that is there once keeps its handle through other edits. Copies of one item can be told apart only by
 * their places, so their handles last until the playlist changes.
 */
export function handlesOf(playlistId: string, entries: readonly Item[]): string[] {
  const copies = new Map<string, number>();
  const numbered = entries.map(({ id }) => {
    const copy = (copies.get(id) ?? 0) + 1;
    copies.set(id, copy);
    return { id, copy };
  });
  const [ofPlaylist, ofOrder] = [digest(playlistId), digest(`${playlistId}:${idsOf(entries)}`)];
  return numbered.map(({ id, copy }) => `${id}-${copy}-${copies.get(id) === 1 ? ofPlaylist : ofOrder}`);
}

function changed(): Failure {
  return new Failure('changed', 'The playlist has changed since it was read. Call retrieve_playlist_items again.');
}

function positionsOf(playlistId: string, entries: readonly Item[], handles: readonly string[]): number[] {
  const positions = new Map(handlesOf(playlistId, entries).map((handle, position) => [handle, position]));
  return handles.map((handle) => {
    const position = positions.get(handle.toLowerCase());
    if (position !== undefined) return position;
    if (HANDLE_FORM.test(handle)) throw changed();
    throw new Failure('bad_argument', `"${handle}" is not a playlist_item_number from retrieve_playlist_items.`);
  });
}

function sameItems(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every(({ id }, position) => id === b[position]?.id);
}

/** Ids that do not run from 1 may be about to, just after an edit, and would then name other entries. */
async function readSettled(viewer: Viewer, playlistId: string): Promise<Item[]> {
  let entries: Item[] = [];
  await poll(viewer.emby.deadline, RENUMBERING_PAUSES_MS, async () => {
    entries = await readEntries(viewer, playlistId);
    return entries.every(({ entryId }, position) => entryId === String(position + 1)) || undefined;
  });
  return entries;
}

export function confirmEntries(viewer: Viewer, playlistId: string, expected: readonly Item[]): Promise<Item[]> {
  return confirmWrite(
    viewer.emby.deadline,
    () => readEntries(viewer, playlistId),
    (entries) => sameItems(entries, expected),
  );
}

/** Each edit returns the entries that it left. */
export async function appendEntries(viewer: Viewer, playlistId: string, added: readonly Item[]): Promise<Item[]> {
  let entries = await readEntries(viewer, playlistId);
  await inSteps(batches(added), async (batch) => {
    await changeMembers(viewer.emby, 'addToPlaylist', playlistId, idsOf(batch));
    entries = await confirmEntries(viewer, playlistId, [...entries, ...batch]);
  });
  return entries;
}

export async function dropEntries(viewer: Viewer, playlistId: string, handles: readonly string[]): Promise<Item[]> {
  let entries = await readSettled(viewer, playlistId);
  // From the end, so that one batch leaves the positions of the next as they were.
  const steps = batches([...new Set(positionsOf(playlistId, entries, handles))].sort((a, b) => b - a));
  await inSteps(steps, async (positions) => {
    const fresh = positions === steps[0] ? entries : await readSettled(viewer, playlistId);
    if (!sameItems(fresh, entries)) throw changed();
    const dropped = new Set(positions);
    const entryIds = positions.flatMap((position) => fresh[position]?.entryId ?? []);
    await removeEntries(viewer.emby, playlistId, entryIds);
    const kept = fresh.filter((_, position) => !dropped.has(position));
    entries = await confirmEntries(viewer, playlistId, kept);
  });
  return entries;
}

/** Where one moved entry is now, going by the order of the others, since a scan may have renumbered them all. */
function positionAmong(others: readonly Item[], entries: readonly Item[]): number | undefined {
  const firstDifference = others.findIndex(({ id }, position) => id !== entries[position]?.id);
  const position = firstDifference < 0 ? others.length : firstDifference;
  return sameItems(entries.toSpliced(position, 1), others) ? position : undefined;
}

/** Emby's index counts hidden entries too. Where there may be some, the entry is moved on until it shows at `target`. */
async function movePastHidden(
  viewer: Viewer,
  playlistId: string,
  wanted: readonly Item[],
  target: number,
): Promise<void> {
  const others = wanted.toSpliced(target, 1);
  let [index, stride, lastShortfall] = [target, 1, 0];
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const entries = await readEntries(viewer, playlistId);
    const position = positionAmong(others, entries);
    if (position === undefined || sameItems(entries, wanted)) return;
    const entry = entries[position];
    if (!entry || entry.id !== wanted[target]?.id) return;
    const shortfall = target - position;
    stride = moves >= SINGLE_STEPS && shortfall === lastShortfall ? stride * 2 : 1;
    lastShortfall = shortfall;
    index = Math.max(0, index + shortfall * stride);
    await moveEntry(viewer.emby, playlistId, entry.entryId ?? '', index);
  }
}

export async function placeEntry(viewer: Viewer, playlistId: string, handle: string, target: number): Promise<Item[]> {
  const entries = await readSettled(viewer, playlistId);
  const [from = 0] = positionsOf(playlistId, entries, [handle]);
  const entry = entries[from];
  if (!entry || target >= entries.length) {
    throw new Failure('bad_argument', `playlist_item_index must be from 0 to ${entries.length - 1}.`);
  }
  if (from === target) return entries;
  await moveEntry(viewer.emby, playlistId, entry.entryId ?? '', target);
  const wanted = entries.toSpliced(from, 1).toSpliced(target, 0, entry);
  // The entry has moved by now, so a failure on the way is left to the check that follows.
  if (viewer.user.limits !== '') await movePastHidden(viewer, playlistId, wanted, target).catch(tolerate());
  return confirmEntries(viewer, playlistId, wanted);
}
