import type { Item } from '../emby/item.ts';
import type { Caveat, FailureCode, SpokenFailure } from '../runtime/failure.ts';
import type { LiveTvOutcome } from './live-tv-outcomes.ts';
import type { COMMANDS } from './reading.ts';
import type { RoomOutcome } from './room-outcomes.ts';

/** As much of an item as is ever said aloud. */
export type SpokenItem = Pick<Item, 'type' | 'title'> &
  Partial<Pick<Item, 'year' | 'artists' | 'seriesName' | 'album' | 'parentNumber' | 'number' | 'mediaType'>>;

/** What is played, as a listener would name it. */
export type Subject =
  /** A `version` is named with its year, since it was picked from among namesakes. */
  | { readonly kind: 'item' | 'version' | 'mix'; readonly item: SpokenItem }
  | { readonly kind: 'several'; readonly item: SpokenItem; readonly more: number };

/** The track that was asked for at the start, and that the item does not have. */
export interface MissingTrack {
  readonly kind: 'subtitles' | 'audio';
  readonly language?: string;
}

/** The answer to a question about one title. A fact is absent if Emby does not know it. */
export type TitleAnswer = { readonly kind: 'aboutTitle'; readonly item: SpokenItem } & (
  | { readonly fact: 'year' | 'nextEpisode' | 'lastWatched' }
  | { readonly fact: 'length'; readonly runTimeMs?: number }
  | { readonly fact: 'plot'; readonly overview?: string }
  | { readonly fact: 'seen'; readonly progress: 'all' | 'part' | 'none' }
);

/** What came of a request, with nothing in it that belongs to one language. */
export type Outcome =
  | {
      readonly kind: 'started';
      readonly how:
        | 'playing'
        | 'again'
        | 'resuming'
        | 'queued'
        | 'waking'
        | 'unconfirmed'
        | 'replaced'
        | 'wouldPlay'
        | 'wouldWake';
      readonly subject: Subject;
      readonly player: string;
      readonly caveat?: Caveat;
      readonly missingTrack?: MissingTrack;
    }
  /** Without `takesAnswer`, nothing will remember the question, so the reply says which request to make instead. */
  | {
      readonly kind: 'whichTitle';
      readonly choices: readonly SpokenItem[];
      readonly isNear: boolean;
      /** Their titles sound the same. */
      readonly areNamesakes?: boolean;
      readonly takesAnswer: boolean;
    }
  | { readonly kind: 'whichPlayer'; readonly players: readonly string[]; readonly takesAnswer: boolean }
  | { readonly kind: 'notFound'; readonly asked?: string; readonly isIndexing?: boolean }
  | { readonly kind: 'nothingIn'; readonly item: SpokenItem; readonly season?: number; readonly episode?: number }
  | {
      readonly kind: 'controlled';
      readonly command: (typeof COMMANDS)[number];
      readonly player: string;
      readonly isConfirmed: boolean;
      readonly volume?: number;
      readonly isOff: boolean;
    }
  | {
      readonly kind: 'nowPlaying';
      readonly namesAlbum?: boolean;
      readonly playing: readonly { readonly item?: SpokenItem; readonly player: string; readonly isPaused: boolean }[];
    }
  | {
      readonly kind: 'gotSubtitles';
      readonly language: string;
      readonly player: string;
      readonly isDownloaded: boolean;
      readonly isOn: boolean;
    }
  | RoomOutcome
  | { readonly kind: 'inTurn'; readonly outcomes: readonly Outcome[] }
  | { readonly kind: 'timeLeft'; readonly item: SpokenItem; readonly remainingMs: number }
  | { readonly kind: 'cast' | 'director'; readonly item: SpokenItem; readonly names: readonly string[] }
  | {
      readonly kind: 'have' | 'haveNear' | 'whatIsNew' | 'suggest';
      readonly items: readonly SpokenItem[];
      readonly more: number;
    }
  | { readonly kind: 'episodesLeft'; readonly item: SpokenItem; readonly count: number }
  | TitleAnswer
  | LiveTvOutcome
  | {
      readonly kind:
        | 'cancelled'
        | 'notUnderstood'
        | 'nothingWatched'
        | 'wouldControl'
        | 'stillLooking'
        | 'stillStarting';
    }
  | { readonly kind: 'failed'; readonly code: FailureCode; readonly spoken?: SpokenFailure };
