import * as z from 'zod';
import { maybeFlag, maybeNumber, maybeTexts } from './wire.ts';

/** What a user may do with live TV. Nothing shows that Emby's live TV routes enforce it, so we do. */
export interface LiveTvPolicy {
  readonly mayWatch: boolean;
  readonly mayRecord: boolean;
  readonly maxRating?: number;
  /** In lower case. */
  readonly blockedTags: readonly string[];
  /** If there are any, only what bears one of them is allowed. */
  readonly allowedTags: readonly string[];
  /** An allowed tag lifts the rating limit, and is not needed for what is within it. */
  readonly allowsTagOrRating: boolean;
  readonly blocksUnratedChannels: boolean;
  readonly blocksUnratedPrograms: boolean;
}

export const liveTvPolicyFields = z.object({
  EnableLiveTvAccess: maybeFlag,
  EnableLiveTvManagement: maybeFlag,
  MaxParentalRating: maybeNumber,
  BlockedTags: maybeTexts,
  IncludeTags: maybeTexts,
  BlockUnratedItems: maybeTexts,
  IsTagBlockingModeInclusive: maybeFlag,
  AllowTagOrRating: maybeFlag,
});

/** Both rights are on for a new user. A user whose policy Emby did not send has neither. */
export function liveTvPolicyOf(policy: Partial<z.output<typeof liveTvPolicyFields>> | undefined): LiveTvPolicy {
  const lower = (tags: readonly string[] = []): string[] => tags.map((tag) => tag.toLowerCase());
  const listed = lower(policy?.BlockedTags);
  const isInclusive = policy?.IsTagBlockingModeInclusive ?? false;
  const mayWatch = policy !== undefined && policy.EnableLiveTvAccess !== false;
  return {
    mayWatch,
    mayRecord: mayWatch && policy.EnableLiveTvManagement !== false,
    maxRating: policy?.MaxParentalRating,
    blockedTags: isInclusive ? [] : listed,
    allowedTags: [...lower(policy?.IncludeTags), ...(isInclusive ? listed : [])],
    allowsTagOrRating: policy?.AllowTagOrRating ?? false,
    blocksUnratedChannels: policy?.BlockUnratedItems?.includes('LiveTvChannel') ?? false,
    blocksUnratedPrograms: policy?.BlockUnratedItems?.includes('LiveTvProgram') ?? false,
  };
}
