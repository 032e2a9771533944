import type { Item } from '../emby/item.ts';
import { listRelated } from '../emby/lists.ts';
import { contentsOf, MAX_CONTENTS } from '../library/contents.ts';
import { episodeNumbered, episodeToPlay, mainRun, readEpisodes } from '../library/episodes.ts';
import type { Audience } from './audience.ts';
import { draw, MIX_LENGTH, type Pick } from './picks.ts';

export interface EpisodeChoice {
  readonly season?: number;
  readonly episode?: number;
  readonly latest?: boolean;
}

/** What to play, before it is known whose progress applies. */
export type Selection =
  | ({ readonly kind: 'item'; readonly item: Item; readonly wholeSeries?: boolean } & EpisodeChoice)
  | { readonly kind: 'items'; readonly items: readonly Item[] }
  /** The outcome of an earlier random draw. Unlike named items, any that turn out to be barred are just left out. */
  | { readonly kind: 'drawn'; readonly items: readonly Item[] }
  | { readonly kind: 'mix'; readonly item: Item }
  | ({ readonly kind: 'pick' } & Pick);

/** The playable items of a selection. Series and picks follow the watcher's progress; a playlist is the caller's own. */
export async function expand(selection: Selection, audience: Audience): Promise<readonly Item[]> {
  const { caller, watcher } = audience;
  const expandEach = async (items: readonly Item[]): Promise<Item[]> =>
    (await Promise.all(items.map((item) => expand({ kind: 'item', item }, audience)))).flat().slice(0, MAX_CONTENTS);
  switch (selection.kind) {
    case 'item': {
      const { item, season, episode } = selection;
      if (item.type === 'Series') return chooseEpisodes(await readEpisodes(watcher, item.id), selection);
      if (item.seriesId === undefined || (season ?? episode) === undefined) return contentsOf(caller, item);
      // Numbers given beside a season or an episode count within its series.
      const within = season ?? (item.type === 'Season' ? item.number : item.parentNumber);
      const isItself = item.type === 'Episode' && episode === undefined && within === item.parentNumber;
      return isItself
        ? [item]
        : chooseEpisodes(await readEpisodes(watcher, item.seriesId), { season: within, episode });
    }
    case 'items':
      return expandEach(selection.items);
    case 'drawn':
      return selection.items;
    case 'mix':
      return (await listRelated(caller.emby, 'instantMix', selection.item.id, { limit: MIX_LENGTH })).items;
    case 'pick':
      return expandEach(await draw(selection, audience));
  }
}

function chooseEpisodes(episodes: readonly Item[], choice: EpisodeChoice & { wholeSeries?: boolean }): readonly Item[] {
  const { season, episode, latest, wholeSeries } = choice;
  const run = season === undefined ? mainRun(episodes) : episodes.filter(({ parentNumber }) => parentNumber === season);
  if (latest) return run.slice(-1);
  if (episode === undefined && (season !== undefined || wholeSeries)) return run;
  const next = episodeToPlay(episodes);
  const chosen = episode === undefined ? next : episodeNumbered(episodes, season ?? next?.parentNumber ?? 1, episode);
  return chosen ? [chosen] : [];
}
