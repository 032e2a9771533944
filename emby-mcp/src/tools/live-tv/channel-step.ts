import { nameOn } from '../../emby/commands.ts';
import { listChannels } from '../../emby/live-tv.ts';
import type { Session } from '../../emby/sessions.ts';
import { hasLiveTvLimits, watchableChannels } from '../../live-tv/limits.ts';
import type { CheckedCommand } from '../../playback/control/remote.ts';
import { everyoneIn, requirePoliciesKnown } from '../../playback/live-tv.ts';
import { notAllowedOn, type PlaybackUsers, playbackUsersAt, requireMayPlay } from '../../playback/users.ts';
import type { Player } from '../../players/player.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import { addressedPlayer, controllableSession } from '../players/addressing.ts';
import type { ControlArguments } from '../players/control-parameters.ts';
import type { Context } from '../tool.ts';

/** The nearest channel in that direction that everyone concerned may watch, going round at either end. */
async function nextAllowed(users: PlaybackUsers, fromId: string, step: 'up' | 'down'): Promise<string | undefined> {
  const [all, ...views] = await Promise.all([
    listChannels(users.caller.emby),
    ...everyoneIn(users).map((viewer) => watchableChannels(viewer)),
  ]);
  const allowed = views.map((view) => new Set(view.map(({ id }) => id)));
  const ids = (step === 'up' ? all : all.toReversed()).map(({ id }) => id);
  const at = ids.indexOf(fromId);
  return [...ids.slice(at + 1), ...ids.slice(0, Math.max(0, at))].find((id) => allowed.every((view) => view.has(id)));
}

/** The app's own command could land on a barred channel, so where anyone has limits we choose the channel. */
export async function channelStep(
  step: 'up' | 'down',
  args: ControlArguments,
  context: Context,
): Promise<{ player: Player; session: Session; command: CheckedCommand }> {
  const { caller, liveTv, playback, isPreview } = context;
  const [player] = await Promise.all([addressedPlayer(args, context, true), liveTv.require(caller)]);
  const session = controllableSession(player);
  const from = session.playback?.item;
  if (from?.type !== 'TvChannel')
    throw unavailable(`${player.name} is not showing live TV. Tune a channel with play_media.`, {
      reason: 'no_channel_on',
      player: player.name,
    });
  const users = await playbackUsersAt(caller, player);
  requirePoliciesKnown(users, player);
  await requireMayPlay(users);
  const own = { kind: 'channel_step', step } as const;
  const isLeftToApp = nameOn(session, own).isSupported && !everyoneIn(users).some(({ user }) => hasLiveTvLimits(user));
  const toId = isLeftToApp ? undefined : await nextAllowed(users, from.id, step);
  if (!isLeftToApp && toId === undefined) throw notAllowedOn(player);
  // It takes its place among the requests to play, like any other choice of what is on.
  if (!isPreview && !playback.claim(player, caller.emby.deadline.startedAt))
    throw new Failure('unavailable', 'A newer request replaced this one.');
  if (!isPreview && toId !== undefined) playback.channels.follow(caller, player, { id: toId, type: 'TvChannel' });
  const command: CheckedCommand = {
    command: toId === undefined ? own : { kind: 'play', mode: 'now', itemIds: [toId] },
    isApplied: ({ playback: now }) =>
      now?.item.type === 'TvChannel' && (toId ? now.item.id === toId : now.item.id !== from.id),
  };
  return { player, session, command };
}
