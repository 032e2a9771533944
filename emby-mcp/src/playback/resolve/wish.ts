import type { Item } from '../../emby/item.ts';
import { BOOK_TYPES, type ItemType, isItemId } from '../../emby/item-types.ts';
import { foldText } from '../../language/fold.ts';
import { namesItself, preferredBy, requireItems, withoutCopies, workOf } from '../../library/lookup.ts';
import { findGenres } from '../../library/names.ts';
import type { View } from '../../library/views.ts';
import { Failure } from '../../runtime/failure.ts';
import { type Found, findTitles } from '../../search/find-titles.ts';
import { splitEpisodePhrase } from '../../search/scoring/episode-phrase.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { genreMeaning, innerMeaning, plainMeaning } from './loose-wishes.ts';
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

/** Models name the kind of thing that will be heard: "Episode" for a series, "song" for an album. */
const HOLDERS: Partial<Record<ItemType, readonly ItemType[]>> = {
  Episode: ['Series', 'Season', 'Playlist'],
  Series: ['Season', 'Episode'],
  Audio: ['MusicAlbum', 'MusicArtist', 'Playlist'],
  Movie: ['BoxSet', 'Playlist'],
  AudioBook: BOOK_TYPES,
};

/** Turns a wish into one selection, or into the titles to ask about. It never guesses. */
export class Interpreter {
  constructor(
    private readonly index: TitleIndex,
    private readonly users: PlaybackUsers,
    private readonly isForScreen: boolean,
  ) {}

  async understand(wish: Wish): Promise<Understood> {
    const { itemId, title, artist, genre, view } = wish;
    if (itemId !== undefined) return this.byId(itemId, wish);
    if (title !== undefined) return this.byWords(title, wish);
    if (artist !== undefined) return this.byArtist(artist, wish);
    if (genre === undefined && view === undefined) {
      throw new Failure('bad_argument', 'Say what to play: title, item_id, artist_name, genre_name or view.');
    }
    return this.byGenre(wish, false);
  }

  private find(spoken: string, types: readonly ItemType[] | undefined, artist?: string): Promise<Found> {
    const { caller, others } = this.users;
    return findTitles(this.index, caller, {
      spoken,
      artist,
      filter: { types },
      isImpersonal: others.length > 0,
      scope: { isForScreen: this.isForScreen },
    });
  }

  /** Digits are an id only if that item is of the kind asked for, and is not at odds with the title given beside it. */
  private async byId(itemId: string, wish: Wish): Promise<Understood> {
    const { title, types } = wish;
    const asTitle = (): Promise<Understood> => this.understand({ ...wish, itemId: undefined, title: title ?? itemId });
    if (!isItemId(itemId)) return asTitle();
    const [item] = await requireItems(this.users.caller, [itemId]).catch((error: unknown) => {
      if (title === undefined) throw error;
      return [];
    });
    const kinds: readonly string[] | undefined = types?.flatMap((type) => [type, ...(HOLDERS[type] ?? [])]);
    if (!item || (kinds && !kinds.includes(item.type))) return asTitle();
    if (title === undefined) return select([item], wish);
    const named = await this.find(title, undefined);
    const isAtOdds =
      named.confident && !named.items.some(({ id }) => [item.id, item.seriesId, item.albumId].includes(id));
    return select(isAtOdds ? [item, ...named.equals] : [item], named.confident ? wish : withEpisodeSaid(title, wish));
  }

  /** Words in the place of a title are tried as one first, unless they can hardly be. */
  private async byWords(words: string, wish: Wish): Promise<Understood> {
    const instead = (meaning: Wish): Wish => ({ ...wish, title: undefined, ...meaning });
    const asGenre = genreMeaning(words);
    if (wish.genre !== undefined && foldText(wish.genre) === foldText(asGenre.genre ?? ''))
      return this.understand(instead(asGenre));
    const plain = wish.artist === undefined ? plainMeaning(words) : undefined;
    if (plain && !wish.types) return this.understand(instead(plain));

    const asTitle = await this.byTitle(words, wish);
    const titles = asTitle.status === 'understood' ? [] : asTitle.choices;
    if (asTitle.status === 'understood' || titles.some((item) => namesItself(words, item))) return asTitle;
    const inner = plain ?? innerMeaning(words);
    if (inner) return this.understand(instead(inner));
    const picked = wish.artist === undefined ? await this.byGenre(instead(asGenre), true) : undefined;
    return picked?.status === 'understood' ? picked : asTitle;
  }

  private async byArtist(artist: string, wish: Wish): Promise<Understood> {
    const judged = await this.judge(await this.find(artist, ['MusicArtist']), artist, wish);
    const wantsVideos = wish.types?.includes('MusicVideo') && !wish.types.includes('Audio');
    const isPick = wantsVideos || wish.view !== undefined;
    if (!isPick || judged.status !== 'understood' || judged.selection.kind !== 'item') return judged;
    const artistId = judged.selection.item.id;
    return {
      status: 'understood',
      selection: { kind: 'pick', view: wish.view, types: [wantsVideos ? 'MusicVideo' : 'Audio'], artistId },
    };
  }

  private async byGenre({ genre, view, types }: Wish, mustBeExact: boolean): Promise<Understood> {
    const genres = genre === undefined ? undefined : await findGenres(this.users.caller, genre);
    const isGuess = mustBeExact && !(genres?.found && genres.exact);
    if ((genres && !genres.found) || isGuess) return { status: 'not_found', choices: [] };
    return { status: 'understood', selection: { kind: 'pick', view, types, genres: genres?.found } };
  }

  private async byTitle(spoken: string, wish: Wish): Promise<Understood> {
    const episodic = withEpisodeSaid(spoken, wish);
    const seriesName = episodic.title;
    const isEpisodic = episodic.season !== undefined || episodic.episode !== undefined || episodic.latest;
    const types = wish.types?.includes('Episode') ? [...wish.types, 'Series' as const] : wish.types;
    const [whole, series] = await Promise.all([
      this.find(spoken, types, wish.artist),
      isEpisodic ? this.find(seriesName, ['Series'], wish.artist) : undefined,
    ]);

    // A film can have "Episode 4" in its own title.
    const isOwnTitle = seriesName !== spoken && whole.exact;
    if (series && !isOwnTitle && (series.confident || !whole.confident))
      return this.judge(series, seriesName, episodic);
    if (!whole.confident && types?.includes('Audio')) {
      const music = await this.find(spoken, HOLDERS.Audio, wish.artist);
      if (music.confident) return this.judge(music, spoken, wish);
    }
    // The numbers meant no series, so they are not to be applied to what was found instead.
    return this.judge(whole, spoken, { ...wish, season: undefined, episode: undefined });
  }

  private async judge(found: Found, spoken: string, wish: Wish): Promise<Understood> {
    const { watcher, others } = this.users;
    if (found.confident && found.equals.length === 1) return select(found.equals, wish);
    // Nothing is offered, even by name, that could not be played there.
    const allowed = await visibleToAll(others, found.confident ? found.equals : found.items);
    if (found.confident) return select(await preferredBy(watcher, allowed), wish, allowed);
    const words = ` ${foldText(spoken)} `;
    const containing = allowed.filter(({ title }) => ` ${foldText(title)} `.includes(words));
    return containing.length > 1
      ? { status: 'choose', choices: containing }
      : { status: 'not_found', choices: allowed };
  }
}

/** Takes "season two episode three" out of the words and into the wish. */
function withEpisodeSaid(words: string, wish: Wish): Wish & { readonly title: string } {
  const said = splitEpisodePhrase(words);
  const isOpener = said.episode === 1 && /\b(?:first|1st) episode\b/i.test(words);
  return {
    ...wish,
    ...said,
    season: said.season ?? wish.season ?? (isOpener ? 1 : undefined),
    episode: said.episode ?? wish.episode,
  };
}

/** `namesakes` may hold copies of the chosen series, with seasons that it lacks. */
function select(candidates: readonly Item[], wish: Wish, namesakes = candidates): Understood {
  const items = withoutCopies(candidates);
  const [item, another] = items;
  if (!item || another) return { status: item ? 'choose' : 'not_found', choices: items };
  if (wish.mix) return { status: 'understood', selection: { kind: 'mix', item } };
  const { season, episode, latest, shuffle, view } = wish;
  const copyIds = namesakes
    .filter((other) => other.id !== item.id && workOf(other) === workOf(item))
    .map(({ id }) => id);
  // Beside "next up" or "resumable", it is the current episode that starts again.
  const fromStart = wish.fromStart && view === undefined;
  return {
    status: 'understood',
    selection: { kind: 'item', item, copyIds, season, episode, latest, fromStart, wholeSeries: shuffle },
  };
}
