import type { Item } from '../emby/item.ts';
import { IDS_PER_REQUEST } from '../emby/item-queries.ts';
import { mainRun, readEpisodes } from '../library/episodes.ts';
import { shuffled } from '../library/ordering.ts';
import { Visibility } from '../library/visibility.ts';
import { cannotPlay, type Player, playsMediaType } from '../players/player.ts';
import { startEarly } from '../runtime/deadline.ts';
import { liveTvItemIn, requireWatchable } from './live-tv.ts';
import { expand, type Selection } from './resolve/selection.ts';
import { readStartOptions, type StartTracks, type WantedTracks } from './start-options.ts';
import { limitedAmong, notAllowedOn, type PlaybackUsers, requireMayPlay, visibleToAll } from './users.ts';

export interface PlayRequest {
  readonly selection: Selection;
  readonly when: 'now' | 'next' | 'last';
  readonly shuffle?: boolean;
  /** Overrides resuming; 0 starts from the beginning. */
  readonly startMs?: number;
  readonly chapter?: number;
  readonly tracks?: WantedTracks;
  /** It was looked up a while ago, so the caller may no longer be allowed what it names. */
  readonly isCarriedOver?: boolean;
}

export interface PlayQueue {
  readonly first: Item;
  readonly items: readonly Item[];
  readonly startMs: number;
  readonly tracks?: StartTracks;
  /** Whose progress it follows. */
  readonly userName: string;
}

/**
 * What will really be sent to a player: the selection's items, less any hidden from anyone concerned.
 * Every path that starts playback goes through here. `undefined` when the selection holds nothing.
 */
export async function buildQueue(
  users: PlaybackUsers,
  player: Player,
  request: PlayRequest,
): Promise<PlayQueue | undefined> {
  const { caller, watcher, others } = users;
  const { selection, shuffle, startMs } = request;
  const live = liveTvItemIn(selection);
  if (live) {
    const first = await requireWatchable(users, player, live);
    return { first, items: [first], startMs: startMs ?? first.positionMs, userName: watcher.user.name };
  }
  const named = selection.kind === 'items' ? selection.items : 'item' in selection ? [selection.item] : [];
  // A playlist or collection can be private to the caller, so those are judged by what they hold.
  const judged = named.filter(({ type }) => type !== 'Playlist' && type !== 'BoxSet');
  const judges = request.isCarriedOver ? [caller, ...others] : others;
  const looking = startEarly(Promise.all([expand(selection, users, shuffle), visibleToAll(judges, judged)]));
  if (selection.kind === 'item' || selection.kind === 'items') readAhead(users, judged, request);
  await requireMayPlay(users);
  const [expanded, allowedNames] = await looking;
  if (allowedNames.length < judged.length) throw notAllowedOn(player);
  if (expanded.length === 0) return undefined;

  // What the caller named and can play as it is has just been checked for everyone.
  const isChecked = expanded.every((item) => named.includes(item));
  const allowed = await visibleToAll(isChecked ? [] : [caller, ...others], expanded);
  if (allowed.length === 0) throw notAllowedOn(player);
  const playable = allowed.filter(({ mediaType }) => mediaType === undefined || playsMediaType(player, mediaType));
  const ordered = shuffle ? shuffled(playable) : playable;
  const [chosen] = ordered;
  if (!chosen) throw cannotPlay(player, allowed[0]?.mediaType);

  const isRunOfSongs = chosen.type === 'Audio' && !chosen.isBookPart && ordered.length > 1;
  const needsProgress = watcher !== caller && !isRunOfSongs && !isReadAsWatcher(selection, chosen);
  // A book in several files has already been cut to the chapter's file.
  const chapter =
    ordered.length === 1 && (!chosen.isBookPart || (chosen.number ?? 1) === 1) ? request.chapter : undefined;
  const [[first], items, start] = await Promise.all([
    needsProgress ? Visibility.of(watcher).rows([chosen.id]) : [chosen],
    ordered.length === 1 && (request.when === 'now' || !player.session?.playback)
      ? withSafeSequel(users, chosen)
      : ordered,
    readStartOptions(caller, chosen, { tracks: request.tracks, chapter }),
  ]);
  if (!first) throw notAllowedOn(player);
  const resumes = !shuffle && !isRunOfSongs;
  return {
    first: { ...first, isBookPart: chosen.isBookPart },
    items,
    tracks: start.tracks,
    startMs: start.startMs ?? startMs ?? (resumes && request.chapter === undefined ? first.positionMs : 0),
    userName: watcher.user.name,
  };
}

/** Starts the reads that the later steps would each wait for, where the named item already shows what they will be. */
function readAhead(users: PlaybackUsers, named: readonly Item[], request: PlayRequest): void {
  const { caller, watcher, others } = users;
  const [item, another] = named;
  if (!item) return;
  if (item.mediaType !== undefined) {
    if (watcher !== caller) startEarly(Visibility.of(watcher).rows([item.id]));
    startEarly(readStartOptions(caller, item, request));
  }
  if (another) return;
  const limited = limitedAmong(item.mediaType === undefined ? [caller, ...others] : others);
  for (const viewer of limited) Visibility.of(viewer).listAhead(item);
  readAheadForSequel(users, item);
}

/** The episodes that `withSafeSequel` will want. */
export function readAheadForSequel({ caller, others }: PlaybackUsers, item: Item): void {
  const seriesId = item.type === 'Series' ? item.id : item.seriesId;
  if (seriesId !== undefined && limitedAmong(others).length > 0) startEarly(readEpisodes(caller, seriesId));
}

function isReadAsWatcher(selection: Selection, item: Item): boolean {
  if (selection.kind !== 'pick') return selection.kind === 'item' && selection.item.type === 'Series';
  return (
    selection.drawn?.some(({ id, type }) => id === item.id || (type === 'Series' && id === item.seriesId)) ?? false
  );
}

/** The request with its chance taken out, so that what was announced is what plays later. */
export function pinned(original: PlayRequest, { items, startMs }: PlayQueue): PlayRequest {
  const request = { ...original, isCarriedOver: true };
  const { selection, shuffle } = request;
  const view = selection.kind === 'pick' ? selection.description.view : undefined;
  // Whoever signs in has their own progress.
  if (selection.kind === 'pick' && (view === 'resumable' || view === 'next_up'))
    return { ...request, selection: { ...selection, drawn: undefined } };
  const isRandom =
    shuffle ||
    ['mix', 'similar', 'pick'].includes(selection.kind) ||
    (selection.kind === 'item' && selection.which === 'random');
  return isRandom ? { ...request, shuffle: false, startMs, selection: { kind: 'drawn', items } } : request;
}

/** Emby follows a lone episode with the rest of its series. Where some of that is barred, the rest is spelt out. */
async function withSafeSequel({ caller, others }: PlaybackUsers, item: Item): Promise<readonly Item[]> {
  if (item.seriesId === undefined || others.every(({ user }) => user.limits === '')) return [item];
  const run = mainRun(await readEpisodes(caller, item.seriesId));
  const sequel = run.slice(run.findIndex(({ id }) => id === item.id) + 1).slice(0, IDS_PER_REQUEST - 1);
  const allowed = await visibleToAll(others, sequel);
  return allowed.length < sequel.length ? [item, ...allowed] : [item];
}
