import { episodesAmong, isMatched, worksAmong } from './copies.ts';
import { gapsIn } from './gaps.ts';
import type { Holding, Inventory } from './inventory.ts';

export interface Flaw {
  /** The item, or each copy of it. */
  readonly copies: readonly Holding[];
  /** For a series, the episodes that it lacks. */
  readonly missing?: readonly string[];
}

export interface Standards {
  /** Of the subtitles, as `languageOf` gives it. */
  readonly language: string;
  readonly minResolution: number;
}

/** An inventory with the copies of each work put together. */
export interface Survey {
  readonly finishedAt: number;
  readonly itemCount: number;
  readonly knowsAiredEpisodes: boolean;
  /** Each film and episode. */
  readonly videos: readonly (readonly Holding[])[];
  readonly incomplete: readonly Flaw[];
  readonly unmatched: readonly Holding[];
  readonly withoutArtwork: readonly Holding[];
}

export function surveyOf(inventory: Inventory): Survey {
  const { films, series, itemCount, knowsAiredEpisodes, withoutArtwork } = inventory;
  // A series that is split over two libraries is one series.
  const shows = worksAmong(series).map((copies) => {
    const parts = copies.flatMap(({ id }) => inventory.episodes.get(id) ?? []);
    return {
      copies,
      held: parts.flatMap(({ held }) => held),
      absent: parts.flatMap(({ absent }) => absent),
      excused: parts.flatMap(({ excused }) => excused),
    };
  });
  return {
    finishedAt: Date.now(),
    itemCount,
    knowsAiredEpisodes,
    videos: [
      ...worksAmong(films),
      ...shows.flatMap(({ held }) => episodesAmong(held)),
      ...inventory.unnumberedEpisodes.map((episode) => [episode]),
    ],
    incomplete: shows
      .map((show) => ({ copies: show.copies, missing: gapsIn(show) }))
      .filter(({ missing }) => missing.length > 0),
    unmatched: [...films, ...series].filter((title) => !isMatched(title)),
    withoutArtwork,
  };
}

/** Of a file that Emby has not probed, neither the picture nor the subtitles are known. */
export const isProbed = ({ resolution }: Holding): boolean => resolution > 0;

/** A title is judged by its best copy. */
function whereEveryCopy({ videos }: Survey, fails: (copy: Holding) => boolean): Flaw[] {
  return videos.filter((copies) => copies.every((copy) => isProbed(copy) && fails(copy))).map((copies) => ({ copies }));
}

const each = (holdings: readonly Holding[]): Flaw[] => holdings.map((holding) => ({ copies: [holding] }));

export const CHECKS = {
  duplicates: ({ videos }) => videos.filter((copies) => copies.length > 1).map((copies) => ({ copies })),
  missing_episodes: ({ incomplete }) => incomplete,
  unmatched: ({ unmatched }) => each(unmatched),
  missing_artwork: ({ withoutArtwork }) => each(withoutArtwork),
  missing_subtitles: (survey, { language }) =>
    whereEveryCopy(survey, ({ subtitles }) => !subtitles.split(' ').includes(language)),
  low_resolution: (survey, { minResolution }) => whereEveryCopy(survey, ({ resolution }) => resolution < minResolution),
} as const satisfies Record<string, (survey: Survey, standards: Standards) => readonly Flaw[]>;

export type AuditCheck = keyof typeof CHECKS;
