import type { EpisodePlace, FiledItem, ProviderIds } from '../../emby/media-files.ts';
import { foldText } from '../../language/fold.ts';
import { bestResolution } from './picture.ts';
import { languageOf } from './subtitles.ts';

/** The little that an audit keeps of an item. Its title and the rest are read again for the page that shows it. */
export interface Holding {
  readonly id: string;
  readonly libraryId: string;
  /** 0 if unknown. */
  readonly resolution: number;
  /** The languages of its full subtitles, joined by spaces. */
  readonly subtitles: string;
}

/** A film or a series. */
export interface HeldTitle extends Holding {
  readonly providerIds: ProviderIds;
  /** Folded, with the year. Absent if there is no year to tell it from a remake. */
  readonly name?: string;
}

export interface EpisodeSpan {
  readonly season: number;
  readonly first: number;
  readonly last: number;
}

export interface SeriesEpisodes {
  readonly held: (Holding & EpisodeSpan)[];
  /** Aired, and known to have no file. */
  readonly absent: EpisodeSpan[];
  /** Not to be reported as missing: still to air, or hidden from the user. */
  readonly excused: EpisodeSpan[];
}

function spanOf({ parentNumber: season, number: first, lastNumber }: EpisodePlace): EpisodeSpan | undefined {
  if (season === undefined || first === undefined) return undefined;
  return { season, first, last: Math.max(first, lastNumber ?? first) };
}

/** What the libraries hold, in as few bytes as the checks need. */
export class Inventory {
  readonly films: HeldTitle[] = [];
  readonly series: HeldTitle[] = [];
  /** By series id. */
  readonly episodes = new Map<string, SeriesEpisodes>();
  readonly unnumberedEpisodes: Holding[] = [];
  readonly withoutArtwork: Holding[] = [];
  itemCount = 0;
  /** False if Emby could not say which episodes have aired, so that only gaps can be found. */
  knowsAiredEpisodes = true;
  private readonly today = new Date().toISOString().slice(0, 10);

  add(item: FiledItem, libraryId: string): void {
    if (item.isMissing) {
      this.addAbsent(item);
      return;
    }
    this.itemCount += 1;
    const { id, type, files, providerIds, title, year } = item;
    const languages = files.flatMap(({ subtitles }) =>
      subtitles.flatMap(({ language, isForced }) => (language && !isForced ? (languageOf(language) ?? []) : [])),
    );
    const [resolution, subtitles] = [bestResolution(files), [...new Set(languages)].join(' ')];
    const holding = { id, libraryId, resolution, subtitles };
    if (type === 'Episode') {
      const span = spanOf(item);
      if (span && item.seriesId) this.episodesOf(item.seriesId).held.push({ ...holding, ...span });
      else this.unnumberedEpisodes.push(holding);
      return;
    }
    if (!item.hasArtwork) this.withoutArtwork.push(holding);
    if (type === 'MusicAlbum') return;
    const name = year === undefined ? undefined : `${foldText(title) || title} ${year}`;
    (type === 'Movie' ? this.films : this.series).push({ ...holding, providerIds, name });
  }

  /** With no date there is no telling whether it has aired, so only a gap shows it to be missing. */
  addAbsent(episode: EpisodePlace): void {
    if (episode.premiereDate !== undefined)
      this.note(episode.premiereDate < this.today ? 'absent' : 'excused', episode);
  }

  addHidden(item: FiledItem): void {
    if (item.type === 'Episode') this.note('excused', item);
  }

  private note(list: 'absent' | 'excused', episode: EpisodePlace): void {
    const span = spanOf(episode);
    if (span && episode.seriesId) this.episodesOf(episode.seriesId)[list].push(span);
  }

  private episodesOf(seriesId: string): SeriesEpisodes {
    const episodes = this.episodes.get(seriesId) ?? { held: [], absent: [], excused: [] };
    this.episodes.set(seriesId, episodes);
    return episodes;
  }
}
