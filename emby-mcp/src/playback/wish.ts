import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import type { ItemType } from '../emby/item-types.ts';
import { visibleItems } from '../emby/items.ts';
import { Failure } from '../failure.ts';
import { narrowSeries } from '../library/episodes.ts';
import { namesItself, requireItems } from '../library/lookup.ts';
import { findGenres } from '../library/names.ts';
import { type Found, findTitles } from '../library/titles/find-titles.ts';
import type { TitleIndex } from '../library/titles/title-index.ts';
import type { View } from '../library/views.ts';
import { splitEpisodePhrase } from '../matching/episode-phrase.ts';
import { foldText } from '../matching/fold.ts';
import { type Audience, visibleToAll } from './audience.ts';
import type { EpisodeChoice, Selection } from './selection.ts';

/** What someone asked to play, as they said it. */
export interface Wish extends EpisodeChoice {
  readonly title?: string;
  readonly itemId?: string;
  readonly artist?: string;
  readonly genre?: string;
  readonly view?: View;
  readonly types?: readonly ItemType[];
  readonly shuffle?: boolean;
  readonly mix?: boolean;
}

export type Understood =
  | { readonly status: 'understood'; readonly selection: Selection }
  | { readonly status: 'choose' | 'not_found'; readonly choices: readonly Item[] };

/** Turns a wish into one selection, or into the titles to ask about. It never guesses. */
export async function understand(index: TitleIndex, audience: Audience, wish: Wish): Promise<Understood> {
  const { caller } = audience;
  if (wish.itemId !== undefined) {
    const [item] = await requireItems(caller, [wish.itemId]);
    return select(item ? [item] : [], wish);
  }
  if (wish.title !== undefined) return understandTitle(index, audience, wish.title, wish);
  if (wish.artist !== undefined) {
    return judge(
      await findTitles(index, caller, { spoken: wish.artist, filter: { types: ['MusicArtist'] } }),
      wish.artist,
      audience,
      wish,
    );
  }
  if (wish.genre === undefined && wish.view === undefined) {
    throw new Failure('bad_argument', 'Say what to play: title, item_id, artist_name, genre_name or view.');
  }
  return understandPick(caller, wish);
}

async function understandPick(caller: Viewer, { genre, view, types }: Wish): Promise<Understood> {
  const genres = genre === undefined ? undefined : await findGenres(caller, genre);
  if (genres && !genres.found) return { status: 'not_found', choices: [] };
  return { status: 'understood', selection: { kind: 'pick', view, types, genres: genres?.found } };
}

async function understandTitle(index: TitleIndex, audience: Audience, spoken: string, wish: Wish): Promise<Understood> {
  const { title: seriesName, ...said } = splitEpisodePhrase(spoken);
  const episodic: Wish = {
    ...wish,
    ...said,
    season: said.season ?? wish.season,
    episode: said.episode ?? wish.episode,
  };
  const isEpisodic = episodic.season !== undefined || episodic.episode !== undefined || episodic.latest;
  // Models call a series "Episode" when they mean to play one of it.
  const types = wish.types?.includes('Episode') ? [...wish.types, 'Series' as const] : wish.types;
  const find = (words: string, kinds: readonly ItemType[] | undefined): Promise<Found> =>
    findTitles(index, audience.caller, { spoken: words, artist: wish.artist, filter: { types: kinds } });
  const [whole, series] = await Promise.all([
    find(spoken, types),
    isEpisodic ? find(seriesName, ['Series']) : undefined,
  ]);

  // A film can have "Episode 4" in its own title.
  const isOwnTitle = seriesName !== spoken && whole.confident && namesItself(spoken, whole.items[0]);
  if (series && !isOwnTitle && (series.confident || !whole.confident))
    return judge(series, seriesName, audience, episodic);
  if (!whole.confident && types?.includes('Audio')) {
    const music = await find(spoken, ['MusicAlbum', 'MusicArtist', 'Playlist']);
    if (music.confident) return judge(music, spoken, audience, wish);
  }
  return judge(whole, spoken, audience, wish);
}

async function judge(found: Found, spoken: string, { watcher, others }: Audience, wish: Wish): Promise<Understood> {
  if (found.confident && found.equals.length === 1) return select(found.equals, wish);
  // Nothing is offered, even by name, that could not be played there.
  const allowed = await visibleToAll(others, found.confident ? found.equals : found.items);
  if (found.confident) return select(await preferredBy(watcher, allowed), wish);
  const words = ` ${foldText(spoken)} `;
  const containing = allowed.filter(({ title }) => ` ${foldText(title)} `.includes(words));
  return containing.length > 1 ? { status: 'choose', choices: containing } : { status: 'not_found', choices: allowed };
}

/** Among namesakes, those that the person watching has begun or marked as a favourite. */
async function preferredBy(watcher: Viewer, equals: readonly Item[]): Promise<readonly Item[]> {
  if (equals.length < 2) return equals;
  const theirs = await visibleItems(
    watcher.emby,
    equals.map(({ id }) => id),
  );
  const favoured = equals.filter(({ id }) =>
    theirs.some((item) => item.id === id && (item.positionMs > 0 || item.favorite)),
  );
  return narrowSeries(watcher, favoured.length > 0 ? favoured : equals);
}

function select(items: readonly Item[], { season, episode, latest, shuffle, mix }: Wish): Understood {
  const [item, another] = items;
  if (!item || another) return { status: item ? 'choose' : 'not_found', choices: items };
  const selection: Selection = mix
    ? { kind: 'mix', item }
    : { kind: 'item', item, season, episode, latest, wholeSeries: shuffle };
  return { status: 'understood', selection };
}
