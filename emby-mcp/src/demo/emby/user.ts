import { ancestorOf, type Item, isLeaf, leavesOf, runTimeTicks } from './library/item.ts';
import { embyDate, guidOf, type Json, optionalDate, SERVER } from './wire.ts';

const DEFAULT_POLICY = {
  IsAdministrator: false,
  IsHidden: false,
  IsHiddenRemotely: true,
  IsDisabled: false,
  LockedOutDate: 0,
  BlockedTags: [] as string[],
  AccessSchedules: [] as { DayOfWeek: string; StartHour: number; EndHour: number }[],
  BlockUnratedItems: [] as string[],
  EnableRemoteControlOfOtherUsers: false,
  EnableSharedDeviceControl: true,
  EnableRemoteAccess: true,
  EnableLiveTvManagement: true,
  EnableLiveTvAccess: true,
  EnableMediaPlayback: true,
  EnableContentDeletion: false,
  EnableContentDownloading: true,
  EnableSubtitleDownloading: true,
  EnableSubtitleManagement: false,
  /** Library Guids, not Ids. */
  EnabledFolders: [] as string[],
  EnableAllFolders: true,
  InvalidLoginAttemptCount: 0,
  EnablePublicSharing: true,
  EnabledDevices: [] as string[],
  EnableAllDevices: true,
  AllowSharingPersonalItems: false,
};
export type Policy = typeof DEFAULT_POLICY & { MaxParentalRating?: number };

/** The values that `MaxParentalRating` is compared with. */
export const RATING_LEVELS: Record<string, number> = {
  G: 1,
  'TV-Y': 1,
  'TV-G': 1,
  'TV-Y7': 3,
  PG: 5,
  'TV-PG': 5,
  'PG-13': 7,
  'TV-14': 8,
  R: 9,
  'TV-MA': 9,
  'NC-17': 10,
};
const UNRATED_KINDS: Record<string, string> = {
  Movie: 'Movie',
  Series: 'Series',
  Season: 'Series',
  Episode: 'Series',
  Audio: 'Music',
  MusicAlbum: 'Music',
  MusicArtist: 'Music',
};
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

export interface WatchState {
  played: boolean;
  playCount: number;
  positionTicks: number;
  favorite: boolean;
  /** Epoch milliseconds. */
  lastPlayed?: number;
  hiddenFromResume?: boolean;
  saved?: number;
}
const UNTOUCHED: WatchState = { played: false, playCount: 0, positionTicks: 0, favorite: false };

export const libraryGuid = (library: Item): string => guidOf(`library ${library.id}`);

/** An Emby account: what it may see, and what it has watched. */
export class User {
  readonly id: string;
  readonly name: string;
  readonly password: string;
  readonly watched = new Map<Item, WatchState>();
  /** Rises with every change of watch state, so that query results can be cached. */
  watchVersion = 0;
  policy: Policy;
  readonly #onWatchChange: (user: User, item: Item) => void;

  constructor(id: string, name: string, policy: Partial<Policy>, onWatchChange: (user: User, item: Item) => void) {
    this.id = id;
    this.name = name;
    this.password = `secret-${guidOf(name).slice(0, 8)}`;
    this.policy = { ...DEFAULT_POLICY, ...policy };
    this.#onWatchChange = onWatchChange;
  }

  sees(item: Item): boolean {
    if (item.sharing) return item.sharing.isPublic || this.accessTo(item) !== 'None';
    const { EnableAllFolders, EnabledFolders, MaxParentalRating, BlockedTags, BlockUnratedItems } = this.policy;
    if (!EnableAllFolders) {
      const library = item.type === 'CollectionFolder' ? item : ancestorOf(item, 'CollectionFolder');
      const isForAll = !library || ['playlists', 'boxsets'].includes(library.collectionType ?? '');
      if (!isForAll && !EnabledFolders.includes(libraryGuid(library))) return false;
    }
    let rating: string | undefined;
    for (let level: Item | undefined = item; level; level = level.parent) {
      rating ??= level.officialRating;
      if (level.tags?.some((tag) => BlockedTags.some((each) => each.toLowerCase() === tag.toLowerCase()))) return false;
    }
    if (rating === undefined) return !BlockUnratedItems.includes(UNRATED_KINDS[item.type] ?? '');
    return (RATING_LEVELS[rating] ?? 0) <= (MaxParentalRating ?? Number.POSITIVE_INFINITY);
  }

  accessTo({ sharing }: Item): string {
    if (!sharing || sharing.ownerId === this.id) return 'ManageDelete';
    return sharing.levels.get(this.id) ?? 'None';
  }

  /** `localTime` holds the server's wall clock in its UTC fields. */
  isInSchedule(localTime: Date): boolean {
    const day = localTime.getUTCDay();
    const today = [WEEKDAYS[day], 'Everyday', day % 6 === 0 ? 'Weekend' : 'Weekday'];
    const hour = localTime.getUTCHours() + localTime.getUTCMinutes() / 60;
    const schedules = this.policy.AccessSchedules;
    return (
      schedules.length === 0 ||
      schedules.some((each) => today.includes(each.DayOfWeek) && hour >= each.StartHour && hour < each.EndHour)
    );
  }

  stateOf(item: Item): WatchState {
    return this.watched.get(item.original ?? item) ?? UNTOUCHED;
  }

  hasPlayed(item: Item): boolean {
    if (!countsUnplayed(item)) return this.stateOf(item).played;
    const leaves = leavesOf(item);
    return leaves.length > 0 && leaves.every((leaf) => this.stateOf(leaf).played);
  }

  change(item: Item, changes: Partial<WatchState>): void {
    this.watched.set(item.original ?? item, { ...this.stateOf(item), ...changes, saved: Date.now() });
    this.watchVersion += 1;
    this.#onWatchChange(this, item);
  }

  /** Marks everything in the item. Unmarking erases the count, the date and the position. */
  markPlayed(item: Item, played: boolean, when = Date.now()): void {
    for (const leaf of leavesOf(item)) {
      const playCount = played ? Math.max(1, this.stateOf(leaf).playCount) : 0;
      this.change(leaf, { played, playCount, positionTicks: 0, lastPlayed: played ? when : undefined });
    }
  }

  userData(item: Item, { withCount = true, withDate = true } = {}): Json {
    const state = this.stateOf(item);
    const unplayed = (): number => leavesOf(item).filter((leaf) => !this.stateOf(leaf).played).length;
    return {
      UnplayedItemCount: countsUnplayed(item) ? unplayed() : undefined,
      PlayedPercentage:
        state.positionTicks && isLeaf(item) ? (100 * state.positionTicks) / runTimeTicks(item) : undefined,
      PlaybackPositionTicks: state.positionTicks,
      PlayCount: withCount ? state.playCount : 0,
      IsFavorite: state.favorite,
      LastPlayedDate: withDate ? optionalDate(state.lastPlayed) : undefined,
      Played: this.hasPlayed(item),
    };
  }

  publicDto(): Json {
    const { name: Name, id: Id } = this;
    return { Name, ServerId: SERVER.Id, Prefix: Name.charAt(0), Id, HasPassword: true, HasConfiguredPassword: true };
  }

  dto(): Json {
    return {
      ...this.publicDto(),
      DateCreated: embyDate(Date.UTC(2020, 0)),
      Configuration: { SubtitleMode: 'Smart', HidePlayedInLatest: true, EnableNextEpisodeAutoPlay: true },
      Policy: this.policy,
    };
  }
}

const countsUnplayed = ({ type }: Item): boolean => type === 'Series' || type === 'Season' || type === 'BoxSet';
