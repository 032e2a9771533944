import { knownUsers, pickUser } from '../../access/users.ts';
import { readShares, type Share, type ShareLevel, setShares } from '../../emby/sharing.ts';
import type { User } from '../../emby/users.ts';
import { idsOf } from '../../library/lists.ts';
import { levelIn, publish, sharesIfShown } from '../../library/playlist-access.ts';
import { confirmWrite } from '../../library/writes.ts';
import { Failure } from '../../runtime/failure.ts';
import { choice, list, required } from '../parameters.ts';
import { defineTool, type Tool } from '../tool.ts';
import { editPlaylist, playlistId } from './editing.ts';

const accessLevel = choice<ShareLevel>(
  { None: [], Read: ['view', 'read only'], Write: ['edit'], Manage: [], ManageDelete: ['full control', 'full'] },
  'None, Read, Write, Manage, Full Control',
);

const SHARING = {
  toolset: 'playlists',
  effect: 'changes',
  isIdempotent: true,
  barredBy: ({ mayShare }: User) => (mayShare ? undefined : 'Emby does not let this user share personal items'),
} as const;

export function shareRow({ id, name, level }: Share): object {
  return { user_name: name, user_id: id, access_level: level === 'ManageDelete' ? 'Full Control' : level };
}

const publishing = (name: string, description: string, isPublic: boolean): Tool =>
  defineTool({
    ...SHARING,
    name,
    description,
    refusesUnusedArguments: true,
    parameters: { playlist_id: playlistId },
    run: ({ playlist_id }, context) =>
      editPlaylist(context, playlist_id, 'Manage', async ({ id }, caller) => {
        const verified = await publish(caller, id, isPublic);
        if (verified === false) {
          const message = `Emby accepted the change, but other users ${isPublic ? 'do not yet' : 'still'} see the playlist. Check it in Emby.`;
          return { status: 'accepted', verified, message };
        }
        const message = isPublic ? undefined : 'Access given to single users stays.';
        return { public: isPublic, verified: verified ?? false, message };
      }),
  });

const shareWithUsers = defineTool({
  ...SHARING,
  name: 'share_playlist_user_access',
  description: "Set users' access to a playlist.",
  parameters: { playlist_id: playlistId, user_ids: required(list()), access_level: required(accessLevel) },
  run: ({ playlist_id, user_ids, access_level: level }, context) =>
    // Nobody hands out more than they hold.
    editPlaylist(context, playlist_id, level === 'ManageDelete' ? level : 'Manage', async ({ id }, caller) => {
      const [users, before] = await Promise.all([knownUsers(caller), sharesIfShown(caller, id)]);
      // The access list also names users who are hidden from Emby's sign-in screen.
      const known = [...new Map([...users, ...(before ?? [])].map((user) => [user.id, user])).values()];
      const userIds = [...new Set(idsOf(user_ids.map((nameOrId) => pickUser(known, nameOrId))))];
      if (userIds.includes(caller.user.id)) {
        throw new Failure('bad_argument', `Leave ${caller.user.name} out of user_ids: nobody sets their own access.`);
      }
      const touchesOwner = userIds.some((userId) => levelIn(before ?? [], userId) === 'ManageDelete');
      if (touchesOwner) await context.playlistRights.require(caller, id, 'ManageDelete');
      await setShares(caller.emby, id, userIds, level);
      if (!before) return { status: 'accepted', verified: false, message: 'Emby does not show who has access.' };
      const shares = await confirmWrite(
        caller.emby.deadline,
        () => readShares(caller.emby, id),
        (found) => userIds.every((userId) => levelIn(found, userId) === level),
      );
      return { user_access: shares.filter((share) => share.level !== 'None').map(shareRow) };
    }),
});

export const sharingTools: readonly Tool[] = [
  publishing('share_playlist_public', 'Share a playlist with all users.', true),
  shareWithUsers,
  publishing('stop_sharing_playlist', 'Make a playlist private.', false),
];
