import type { TimeToStop } from '../../language/room-outcomes.ts';
import type { LocalTime } from '../../live-tv/local-time.ts';
import { addsNothing } from '../../playback/control/arguments.ts';
import { isOff, type Setting, settingOf } from '../../playback/control/values.ts';
import { oncePlaying } from '../../playback/rooms/once-playing.ts';
import type { TimerRequest } from '../../playback/sleep-timer/sleep-timers.ts';
import { readStopAfter, requireStopAfter, type StopAfter, TIMER_FORMS } from '../../playback/sleep-timer/stop-after.ts';
import type { Player } from '../../players/player.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import { parsed, text } from '../parameters.ts';
import { clock } from '../rows.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { controllableSession, type RoomCommand } from './addressing.ts';
import { previewedIn, roomAnswer } from './rooms.ts';

/** Models fill an argument that they do not mean with 0 or "none", which here means no timer. */
export const stopAfterParameter = parsed(text('1h, 2 episodes'), TIMER_FORMS, (value) => {
  const setting = settingOf(value);
  return isOff(setting) ? false : readStopAfter(setting);
});

export function timerRow({ remainingMs, itemsLeft, turnsOff }: TimeToStop, localTime: LocalTime | undefined): object {
  return {
    remaining_time: clock(remainingMs),
    stops_at:
      remainingMs === undefined || itemsLeft !== undefined ? undefined : localTime?.timeOfDay(Date.now() + remainingMs),
    items_left: itemsLeft,
    turns_off_tv: turnsOff || undefined,
  };
}

async function timerAnswer(
  status: string,
  { name: player }: Player,
  timer: TimeToStop,
  { liveTv, caller }: Context,
): Promise<SpokenAnswer> {
  const sleep_timer = timerRow(timer, await liveTv.localTimeSoon(caller.emby));
  return roomAnswer(status, { kind: 'room', event: 'timer', player, timer }, { sleep_timer });
}

/** Sets a timer for what has just been started, or will be once the TV is up. A time counts from that start. */
export async function timeOncePlaying(
  player: Player,
  status: 'playing' | 'waking',
  { after, turnsOff }: Omit<TimerRequest, 'askedAt'>,
  context: Context,
): Promise<SpokenAnswer> {
  const { playback, players, sleepTimers, caller } = context;
  const askedAt = caller.emby.deadline.startedAt;
  const timer = await oncePlaying(playback, caller, player, status, async (later) =>
    sleepTimers.set(later, await players.refresh(later, player), { after, turnsOff, askedAt }),
  ).catch(tolerate());
  if (timer) return timerAnswer('confirmed', player, timer, context);
  if (status === 'playing')
    return roomAnswer('unconfirmed', { kind: 'room', event: 'timerNotSet', player: player.name });
  const planned = 'ms' in after ? { remainingMs: after.ms } : { itemsLeft: after.items };
  return timerAnswer(status, player, { ...planned, turnsOff }, context);
}

function setTimer(after: StopAfter, turnsOff: boolean, context: Context): RoomCommand['run'] {
  const { playback, sleepTimers, tvSwitch, caller } = context;
  return async (player) => {
    if (turnsOff) await tvSwitch.entitiesOn(caller, player);
    if (context.isPreview) return previewedIn(player);
    if (playback.jobs.of(player)?.status === 'waking')
      return timeOncePlaying(player, 'waking', { after, turnsOff }, context);
    if (!turnsOff) controllableSession(player);
    const request = { after, turnsOff, askedAt: caller.emby.deadline.startedAt };
    return timerAnswer('confirmed', player, await sleepTimers.set(caller, player, request), context);
  };
}

export function sleepTimerCommand(setting: Setting, context: Context): RoomCommand {
  const { sleepTimers, playback } = context;
  if (!isOff(setting) || setting.timeMs)
    return { concerns: playback.isBusy, run: setTimer(requireStopAfter(setting), false, context) };
  return {
    concerns: (player) => sleepTimers.of(player) !== undefined,
    ifNone: new Failure('not_found', 'No sleep timer is set.', { spoken: { reason: 'no_timer' } }),
    async run(player) {
      if (context.isPreview) return previewedIn(player);
      const event = (await sleepTimers.cancel(player)) ? 'timerCancelled' : 'noTimer';
      return roomAnswer('confirmed', { kind: 'room', event, player: player.name });
    },
  };
}

export function turnOffCommand(setting: Setting, context: Context): RoomCommand {
  const { playback, tvSwitch, sleepTimers, caller } = context;
  const isNow = !setting.timeMs && (isOff(setting) || addsNothing('TurnOff', setting)) && !setting.said.this;
  const turnOff = async (player: Player): Promise<SpokenAnswer> => {
    const { name } = player;
    const wasWaking = playback.jobs.of(player)?.status === 'waking';
    // A refusal must come before anything is cancelled.
    await tvSwitch.entitiesOn(caller, player);
    if (context.isPreview) return previewedIn(player);
    if (!playback.claim(player, caller.emby.deadline.startedAt, true))
      throw new Failure('changed', `A newer request for ${name} replaced this one.`);
    const result = await tvSwitch.turnOff(caller, player);
    await sleepTimers.cancel(player);
    // A TV that is still starting shows as off, and cannot be reached until it is up.
    if (result === 'unconfirmed' || (wasWaking && result === 'was_off'))
      return roomAnswer('unconfirmed', { kind: 'room', event: 'notFollowed', player: name });
    const event = result === 'off' ? 'turnedOff' : 'wasOff';
    return roomAnswer('confirmed', { kind: 'room', event, player: name }, { state: 'off' });
  };
  return {
    concerns: ({ link }) => link?.ha_entity !== undefined,
    ifNone: new Failure(
      'not_found',
      'No TV is linked on the set-up page (ha_entity in player_links), so none can be turned off.',
      {
        spoken: { reason: 'no_linked_tv' },
      },
    ),
    run: isNow ? turnOff : setTimer(requireStopAfter(setting), true, context),
  };
}
