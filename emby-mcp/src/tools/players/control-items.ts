import type { Item } from '../../emby/item.ts';
import type { Session } from '../../emby/sessions.ts';
import { findOne, requireItems } from '../../library/lookup.ts';
import { takesNo } from '../../playback/control/arguments.ts';
import { requireBeforeEnd, settingOf, timeOf } from '../../playback/control/values.ts';
import type { PlayRequest } from '../../playback/play-queue.ts';
import { notAllowedOn, playbackUsersAt, readAheadForPlay, visibleToAll } from '../../playback/users.ts';
import { playerToStartOn } from '../../players/choosing.ts';
import type { Player } from '../../players/player.ts';
import { ableIn, type Rooms } from '../../players/rooms.ts';
import { Failure } from '../../runtime/failure.ts';
import { sameName } from '../../search/scoring/names.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { controllableSession, playersMeantBy, roomsNamedIn } from './addressing.ts';
import { type ControlArguments, STARTS } from './control-parameters.ts';
import { playInRooms, playOn } from './play-rooms.ts';

async function choosePlayer(args: ControlArguments, context: Context): Promise<Player> {
  readAheadForPlay(context.caller);
  return playerToStartOn(await playersMeantBy(args, context, true), context.settings.default_player);
}

export async function playItems(
  command: keyof typeof STARTS,
  args: ControlArguments,
  context: Context,
): Promise<SpokenAnswer> {
  if (!args.item_ids) throw new Failure('bad_argument', `${command} needs item_ids.`);
  const when = STARTS[command];
  if (when !== 'now' && args.time_milliseconds) throw takesNo(command, 'time_milliseconds');
  const place = async (): Promise<Rooms | Player> =>
    (await roomsNamedIn(args, context, true)) ?? choosePlayer(args, context);
  const [where, items] = await Promise.all([place(), requireItems(context.caller, args.item_ids)]);
  const value = items.some(({ title }) => sameName(title, args.value ?? '')) ? undefined : args.value;
  // Callers send 0 for "unused", and the replaced add-on started such items from the beginning.
  const startMs = timeOf(settingOf(value, args.time_milliseconds)) ?? 0;
  if (when !== 'now' && startMs) throw takesNo(command, 'value');
  if (startMs < 0) throw takesNo(command, 'negative time');
  if (items[0]) requireBeforeEnd(items[0], startMs);
  const request: PlayRequest = {
    selection: { kind: 'items', items },
    when,
    shuffle: command === 'PlayShuffle',
    startMs,
  };
  if ('each' in where) return playInRooms(ableIn(where, items[0]?.mediaType), request, {}, context);
  return playOn(where, await playbackUsersAt(context.caller, where), request, {}, context);
}

/** The item whose page an app is to show. */
export async function itemToOpen(
  args: ControlArguments,
  context: Context,
): Promise<{ player: Player; session: Session; item: Item }> {
  const { titles, caller } = context;
  const wanted = args.item_ids?.[0] ?? args.value;
  if (wanted === undefined) throw new Failure('bad_argument', 'Open needs item_ids, or a title in value.');
  if (args.item_ids?.[1] !== undefined) throw new Failure('bad_argument', 'Open shows one item at a time.');
  if (args.time_milliseconds) throw takesNo('Open', 'time_milliseconds');
  const [player, item] = await Promise.all([
    choosePlayer(args, context),
    findOne(titles, caller, wanted, { noun: 'item' }),
  ]);
  const session = controllableSession(player);
  const { others } = await playbackUsersAt(caller, player);
  if ((await visibleToAll(others, [item])).length === 0) throw notAllowedOn(player);
  return { player, session, item };
}
