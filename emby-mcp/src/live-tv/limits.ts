import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Channel, listChannels, listPrograms, listRecordings, readRatingLevels } from '../emby/live-tv.ts';
import type { User } from '../emby/users.ts';

/** Within any limit, whether or not the server's list of ratings has them. */
const FOR_ALL_AGES = /^(\w\w-)?(g|y|u|0|al|tp|t)$/;
const NOT_RATED = /^(|nr|ur|n\/a|unrated|not rated)$/;

/** Whether anything on live TV can be barred to the user. */
export function hasLiveTvLimits({ liveTv: policy }: User): boolean {
  return (
    !policy.mayWatch ||
    policy.maxRating !== undefined ||
    policy.blockedTags.length + policy.allowedTags.length > 0 ||
    policy.blocksUnratedChannels ||
    policy.blocksUnratedPrograms
  );
}

/** One user's live TV rights and parental limits. */
export class LiveTvLimits {
  private constructor(
    private readonly user: User,
    private readonly levels: ReadonlyMap<string, number>,
  ) {}

  static async of({ user, emby }: Viewer): Promise<LiveTvLimits> {
    return new LiveTvLimits(user, user.liveTv.maxRating === undefined ? new Map() : await readRatingLevels(emby));
  }

  allowsChannel({ officialRating, tags }: Channel): boolean {
    return this.allows(officialRating, tags, this.user.liveTv.blocksUnratedChannels);
  }

  /** A programme also bears its channel's tags. One that is not known counts as unrated. */
  allowsProgram(program: Item | undefined, channel: Channel | undefined): boolean {
    const tags = [...(program?.tags ?? []), ...(channel?.tags ?? [])];
    return this.allows(
      program?.officialRating ?? channel?.officialRating,
      tags,
      this.user.liveTv.blocksUnratedPrograms,
    );
  }

  /** A finished one is a library item, whose tags and lack of a rating Emby judges with those of its series. */
  allowsRecording(recording: Item): boolean {
    if (recording.type === 'Recording') return this.allowsProgram(recording, undefined);
    return this.allows(recording.officialRating, [...recording.tags, ...this.user.liveTv.allowedTags], false);
  }

  private allows(officialRating: string | undefined, tags: readonly string[], blocksUnrated: boolean): boolean {
    const { mayWatch, maxRating, blockedTags, allowedTags, allowsTagOrRating } = this.user.liveTv;
    const bears = (listed: readonly string[]): boolean => tags.some((tag) => listed.includes(tag.toLowerCase()));
    if (!mayWatch || bears(blockedTags)) return false;
    const rating = officialRating?.trim().toLowerCase() ?? '';
    // A rating that cannot be ranked may be any, so it is over the limit.
    const level = this.levels.get(rating) ?? (FOR_ALL_AGES.test(rating) ? 0 : Infinity);
    const isWithinRating = NOT_RATED.test(rating) ? !blocksUnrated : level <= (maxRating ?? Infinity);
    if (allowedTags.length === 0) return isWithinRating;
    return allowsTagOrRating ? isWithinRating || bears(allowedTags) : isWithinRating && bears(allowedTags);
  }
}

/** A channel or a recording, which Emby's item queries may not find. */
export function isLiveTvItem(item: Item): boolean {
  return item.type === 'TvChannel' || item.type === 'Recording' || 'isRecording' in item;
}

/** Those of the channels, or of all of them, that the viewer may watch with what they are showing now. */
export async function watchableChannels(viewer: Viewer, ids?: readonly string[]): Promise<Channel[]> {
  const { user, emby } = viewer;
  if (!user.liveTv.mayWatch || ids?.length === 0) return [];
  const now = Date.now();
  const [channels, limits, airing] = await Promise.all([
    listChannels(emby, ids),
    LiveTvLimits.of(viewer),
    hasLiveTvLimits(user) ? listPrograms(emby, { channelIds: ids, from: now, until: now, isUnfiltered: true }) : [],
  ]);
  return channels.filter((channel) => {
    const showing = airing.filter(({ channelId }) => channelId === channel.id);
    return (
      limits.allowsChannel(channel) &&
      (showing.length > 0 ? showing : [undefined]).every((program) => limits.allowsProgram(program, channel))
    );
  });
}

/** The recordings, or those with these ids, that the viewer may watch, with the viewer's progress. Newest first. */
export async function watchableRecordings(viewer: Viewer, ids?: readonly string[]): ReturnType<typeof listRecordings> {
  if (!viewer.user.liveTv.mayWatch || ids?.length === 0) return [];
  const [recordings, limits] = await Promise.all([listRecordings(viewer.emby, ids), LiveTvLimits.of(viewer)]);
  const channelIds = recordings.flatMap(({ type, channelId }) => (type === 'Recording' && channelId) || []);
  const channels =
    hasLiveTvLimits(viewer.user) && channelIds.length > 0 && (await listChannels(viewer.emby, channelIds));
  const isOnBarredChannel = ({ type, channelId }: (typeof recordings)[number]): boolean =>
    channels &&
    type === 'Recording' &&
    channelId !== undefined &&
    !channels.some((channel) => channel.id === channelId && limits.allowsChannel(channel));
  return recordings.filter((recording) => limits.allowsRecording(recording) && !isOnBarredChannel(recording));
}

/** Those of the channels and recordings among `items` that the viewer may watch now. */
export async function watchable(viewer: Viewer, items: readonly Item[]): Promise<Item[]> {
  const live = items.filter(isLiveTvItem);
  if (!hasLiveTvLimits(viewer.user) && live.every(({ type }) => type === 'TvChannel')) return live;
  const idsOf = (areChannels: boolean): string[] =>
    live.filter(({ type }) => (type === 'TvChannel') === areChannels).map(({ id }) => id);
  return (
    await Promise.all([watchableChannels(viewer, idsOf(true)), watchableRecordings(viewer, idsOf(false))])
  ).flat();
}
