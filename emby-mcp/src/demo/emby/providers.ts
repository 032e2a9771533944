import type { ItemSeed } from './library/item.ts';

/** What the metadata and subtitle sites know, and how Emby takes it in. */
export interface Providers {
  /** Films, series and albums to be matched with, and the episodes of series that are in the library. */
  works: ItemSeed[];
  /** ISO 639-2 codes. With none, no subtitle provider is set up. */
  subtitleLanguages: string[];
  /** The libraries' own fetchers are off, so only a search that asks for disabled providers finds anything. */
  areOff: boolean;
  /** How long after its answer Emby applies a match. */
  applyMs: number;
}

export const usualProviders = (): Providers => ({
  works: [],
  subtitleLanguages: ['eng', 'fre', 'ger', 'spa', 'ita', 'dut'],
  areOff: false,
  applyMs: 20,
});
