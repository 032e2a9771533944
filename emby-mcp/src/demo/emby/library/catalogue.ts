import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ItemSeed } from './item.ts';

interface Row {
  id: string;
  title: string;
  year?: number | null;
  genres?: string[];
  cast?: string[];
  series_id?: string;
  season?: number;
  number?: number;
  air_date?: string | null;
  artist?: string;
  album?: string;
}

const FILES = [
  ['films', 'Movie'],
  ['series', 'Series'],
  ['episodes', 'Episode'],
  ['tracks', 'Audio'],
] as const;

/** Reads a folder holding films, series, episodes and tracks, each as a `.jsonl` file. Rows keep their ids. */
export function loadCatalogue(directory: string): ItemSeed[] {
  const trackCounts = new Map<string, number>();
  const nextTrack = ({ artist, album }: Row): number => {
    const number = (trackCounts.get(`${artist}/${album}`) ?? 0) + 1;
    trackCounts.set(`${artist}/${album}`, number);
    return number;
  };
  return FILES.flatMap(([file, type]) =>
    readFileSync(join(directory, `${file}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line): ItemSeed => {
        const row: Row = JSON.parse(line);
        return {
          type,
          id: row.id,
          name: row.title,
          year: row.air_date ? Number(row.air_date.slice(0, 4)) : (row.year ?? undefined),
          premiereDate: row.air_date ?? undefined,
          created: Date.UTC(2020, 0) + Number(row.id) * 60_000,
          genres: row.genres,
          cast: row.cast,
          series: row.series_id,
          season: row.season,
          number: type === 'Audio' ? nextTrack(row) : row.number,
          artists: row.artist ? [row.artist] : undefined,
          album: row.album,
        };
      }),
  );
}
