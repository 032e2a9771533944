import ipaddr from 'ipaddr.js';
import { isUser, knownUsers, pickUser } from '../../access/users.ts';
import type { NowPlaying } from '../../emby/sessions.ts';
import { onePlayerCalled } from '../../players/naming.ts';
import { isOnline, type Player, playsMediaType } from '../../players/player.ts';
import { tolerate } from '../../runtime/failure.ts';
import { Listing } from '../pager.ts';
import { choice, flag, list, required, text } from '../parameters.ts';
import { clock, unlessEmpty } from '../rows.ts';
import { type Context, defineTool } from '../tool.ts';
import { visibleIds } from './state.ts';

const users = list();

function nowPlayingFields({ item, positionMs, isPaused }: NowPlaying): object {
  return {
    now_playing_title: item.title,
    now_playing_item_id: item.id,
    now_playing_series_name: item.seriesName,
    now_playing_artists: unlessEmpty(item.artists),
    now_playing_album: item.album,
    now_playing_disk_number: item.parentNumber,
    now_playing_track_number: item.number,
    now_playing_total_milliseconds: item.runTimeMs,
    now_playing_total_time: clock(item.runTimeMs),
    now_playing_position_milliseconds: positionMs,
    now_playing_position_time: clock(positionMs),
    now_playing_is_paused: isPaused,
  };
}

function playerRow(player: Player, online: boolean): object {
  const { link, device, session } = player;
  return {
    names: unlessEmpty(link?.names ?? []),
    session_id: online ? session?.id : undefined,
    online,
    device_name: device?.deviceName ?? player.name,
    device_id: device?.deviceId ?? link?.emby_device_id,
    device_ip_address: device?.address ?? link?.device_ip,
    client_name: device?.client,
    user_name: device?.userName,
    user_id: device?.userId,
  };
}

function isLoopback(address: string | undefined): boolean | undefined {
  return address === undefined || !ipaddr.isValid(address) ? undefined : ipaddr.process(address).range() === 'loopback';
}

/** The players in scope. A name that fits nobody is an error, since an empty list would look like an answer. */
async function playersOf(
  { caller, players }: Pick<Context, 'caller' | 'players'>,
  names: string[] | undefined,
  withDevices: boolean,
): Promise<Player[]> {
  const found = await players.list(caller, { users: names, withDevices });
  if (names && !found.some(({ device }) => device?.userId) && !names.some((name) => isUser(caller.user, name))) {
    const known = await knownUsers(caller);
    if (!names.some((name) => known.some((user) => isUser(user, name)))) pickUser(known, names.join(', '));
  }
  return found;
}

export const playerList = defineTool({
  name: 'retrieve_player_list',
  toolset: 'players',
  effect: 'reads',
  description: 'List players and what they are playing.',
  parameters: {
    media_type: choice({ Audio: ['music', 'song'], Video: ['movie', 'film', 'tv'], Photo: ['picture'] }),
    users,
    include_offline: flag(),
  },
  run: async ({ media_type, users, include_offline = false }, { players }) =>
    Listing.of(async (caller) => {
      const listed = (await playersOf({ caller, players }, users, include_offline)).filter(
        (player) => (include_offline || isOnline(player)) && (!media_type || playsMediaType(player, media_type)),
      );
      const visible = await visibleIds(
        caller,
        listed.map(({ session }) => session?.playback?.item),
      );
      return listed.map((player) => {
        const { session } = player;
        return {
          ...playerRow(player, isOnline(player)),
          local_to_media_server: isLoopback(session?.address),
          media_types: unlessEmpty(session?.mediaTypes ?? []),
          controllable: session?.playback && !session.isControllable ? false : undefined,
          ...(session?.playback && visible.has(session.playback.item.id) && nowPlayingFields(session.playback)),
        };
      });
    }),
});

export const resolvePlayer = defineTool({
  name: 'resolve_media_player',
  toolset: 'players',
  effect: 'reads',
  description: 'Find the player for a room, person or device, and whether it needs waking.',
  parameters: { query: required(text()), users },
  async run({ query, users }, context) {
    const pick = async (withDevices: boolean): Promise<Player> =>
      onePlayerCalled(await playersOf(context, users, withDevices), query);
    const player = (await pick(false).catch(tolerate('not_found'))) ?? (await pick(true));
    const isAsleep = await context.playback.wakes.isAsleep(player, context.caller.emby.deadline);
    const { link } = player;
    return {
      name: player.name,
      wake_required: isAsleep,
      ha_entity: link?.ha_entity,
      ha_source: link?.ha_source,
      ha_app_id: link?.ha_app_id,
      ...playerRow(player, !isAsleep),
      names: undefined,
    };
  },
});
