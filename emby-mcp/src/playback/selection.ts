import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import type { ItemType } from '../emby/item-types.ts';
import { queryItems } from '../emby/items.ts';
import { listRelated } from '../emby/lists.ts';
import { contentsOf, MAX_CONTENTS } from '../library/contents.ts';
import { episodeNumbered, mainRun, nextEpisode, readEpisodes } from '../library/episodes.ts';
import { readNextUp, VIEWS, type View, type ViewRule } from '../library/views.ts';

const MIX_LENGTH = 200;
const VIDEO_TYPES: readonly ItemType[] = ['Movie', 'Episode'];

export interface EpisodeChoice {
  readonly season?: number;
  readonly episode?: number;
  readonly latest?: boolean;
}

/** What to play, before it is known whose progress applies. */
export type Selection =
  | ({ readonly kind: 'item'; readonly item: Item; readonly wholeSeries?: boolean } & EpisodeChoice)
  | { readonly kind: 'items'; readonly items: readonly Item[] }
  | { readonly kind: 'mix'; readonly item: Item }
  | {
      readonly kind: 'pick';
      readonly view?: View;
      readonly genres?: readonly string[];
      readonly types?: readonly ItemType[];
    };

/** The playable items of a selection. Series and picks follow `watcher`'s progress; a playlist is the caller's own. */
export async function expand(selection: Selection, caller: Viewer, watcher: Viewer): Promise<readonly Item[]> {
  switch (selection.kind) {
    case 'item':
      return selection.item.type === 'Series'
        ? chooseEpisodes(await readEpisodes(watcher, selection.item.id), selection)
        : contentsOf(caller, selection.item);
    case 'items': {
      const each = selection.items.map((item) => expand({ kind: 'item', item }, caller, watcher));
      return (await Promise.all(each)).flat().slice(0, MAX_CONTENTS);
    }
    case 'mix':
      return (await listRelated(caller.emby, 'instantMix', selection.item.id, { limit: MIX_LENGTH })).items;
    case 'pick':
      return pick(selection, watcher);
  }
}

function chooseEpisodes(episodes: readonly Item[], choice: EpisodeChoice & { wholeSeries?: boolean }): readonly Item[] {
  const { season, episode, latest, wholeSeries } = choice;
  const run = season === undefined ? mainRun(episodes) : episodes.filter(({ parentNumber }) => parentNumber === season);
  if (latest) return run.slice(-1);
  if (episode === undefined && (season !== undefined || wholeSeries)) return run;
  // A finished series starts over.
  const next = nextEpisode(episodes).episode ?? run[0];
  const chosen = episode === undefined ? next : episodeNumbered(episodes, season ?? next?.parentNumber ?? 1, episode);
  return chosen ? [chosen] : [];
}

/** "Carry on watching" is one item; "some jazz" is a run of songs; "a comedy" is one film. */
async function pick({ view, genres, types }: Selection & { kind: 'pick' }, watcher: Viewer): Promise<readonly Item[]> {
  const rule: ViewRule | undefined = view && VIEWS[view];
  const draw = async (kinds: readonly ItemType[], limit: number): Promise<Item[]> =>
    (
      await queryItems(watcher.emby, {
        types: kinds,
        genres,
        state: rule?.state,
        order: rule?.order ?? 'random',
        limit,
      })
    ).items;
  const upNext = async (): Promise<Item[]> => (await readNextUp(watcher, { genres })).slice(0, 1);
  const songs = (): Promise<Item[]> => draw(['Audio'], MIX_LENGTH);
  const one = (kinds: readonly ItemType[]) => async (): Promise<readonly Item[]> => {
    const [item] = await draw(kinds, 1);
    return item ? expand({ kind: 'item', item }, watcher, watcher) : [];
  };
  const sources = (): (() => Promise<readonly Item[]>)[] => {
    if (view === 'next_up') return [upNext];
    if (view === 'resumable') {
      const resumed = one(
        types?.map((type) => (type === 'Series' ? 'Episode' : type)) ?? [...VIDEO_TYPES, 'AudioBook'],
      );
      return types && !types.includes('Series') && !types.includes('Episode') ? [resumed] : [resumed, upNext];
    }
    if (types) return [types.includes('Audio') ? songs : one(types)];
    return view === undefined || view === 'favorites' ? [songs, one(['Movie', 'Series'])] : [one(VIDEO_TYPES)];
  };
  for (const source of sources()) {
    const items = await source();
    if (items.length > 0) return items;
  }
  return [];
}
