import type { Item } from '../emby/item.ts';

const SHORT_OVERVIEW_LENGTH = 160;
/** Music is chosen to fill a length of time. */
const TIMED = ['Audio', 'MusicAlbum', 'MusicVideo'];
const NEVER_WATCHED = ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist', 'BoxSet'];

/** hh:mm:ss */
export function clock(ms: number | undefined): string | undefined {
  if (ms === undefined) return undefined;
  const seconds = Math.floor(ms / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** YYYY-MM-DD, in the server's own time zone. */
export function day(time: number | undefined): string | undefined {
  return time === undefined
    ? undefined
    : new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function unlessEmpty<T>(values: readonly T[]): readonly T[] | undefined {
  return values.length > 0 ? values : undefined;
}

export function shortened(text: string | undefined, length: number): string | undefined {
  return text === undefined || text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S*$/, '')}…`;
}

/** What every list says of an item. Fields that are undefined fall out of the JSON. */
export function itemRow(item: Item): Record<string, unknown> {
  const isSeason = item.type === 'Season';
  return {
    item_id: item.id,
    title: item.title,
    type: item.type,
    production_year: item.year,
    premiere_date: item.premiereDate,
    series_name: item.seriesName,
    disk_number: isSeason ? item.number : item.parentNumber,
    track_number: isSeason ? undefined : item.number,
    track_number_end: item.lastNumber,
    artists: item.type === 'MusicArtist' ? undefined : unlessEmpty(item.artists),
    album: item.type === 'MusicAlbum' ? undefined : item.album,
    run_time: TIMED.includes(item.type) ? clock(item.runTimeMs) : undefined,
    played: NEVER_WATCHED.includes(item.type) ? undefined : item.played,
  };
}

/** For a list that states its series and type once. */
export function rowWithinSeries(item: Item): Record<string, unknown> {
  return {
    ...itemRow(item),
    type: undefined,
    series_name: undefined,
    production_year: item.premiereDate ? undefined : item.year,
  };
}

/** For the one item that was asked for. */
export function featuredRow(item: Item): Record<string, unknown> {
  return {
    ...itemRow(item),
    run_time: clock(item.runTimeMs),
    position_milliseconds: item.positionMs || undefined,
    genres: unlessEmpty(item.genres),
    overview: shortened(item.overview, SHORT_OVERVIEW_LENGTH),
  };
}
