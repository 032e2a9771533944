import { ENGLISH } from '../../language/languages.ts';
import { meaningOf, requirePlaying, type SpokenControl, takesNo } from '../../playback/control/arguments.ts';
import { requestForChapter } from '../../playback/control/book-chapters.ts';
import { isChapterCommand } from '../../playback/control/chapters.ts';
import { CONTROLS, type Control, type ControlName, mayNotSee } from '../../playback/control/controls.ts';
import { isAboutVolume, setReceiverVolume } from '../../playback/control/receiver-volume.ts';
import { type CommandOutcome, commandAndConfirm } from '../../playback/control/remote.ts';
import { type Setting, settingOf } from '../../playback/control/values.ts';
import { playbackUsersAt } from '../../playback/users.ts';
import { type PlayersMeant, playerToControl } from '../../players/choosing.ts';
import { usablePlayers } from '../../players/naming.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { Failure } from '../../runtime/failure.ts';
import { channelStep } from '../live-tv/channel-step.ts';
import { type Context, defineTool } from '../tool.ts';
import { controllableSession, playersMeantBy, runInSeveral, runWhereMeant } from './addressing.ts';
import { answerInTime } from './answer-in-time.ts';
import { itemToOpen, playItems } from './control-items.ts';
import { moveCommand } from './control-move.ts';
import { type CommandName, type ControlArguments, controlParameters, type STARTS } from './control-parameters.ts';
import { previewedIn, roomAnswer } from './rooms.ts';
import { sleepTimerCommand, timeOncePlaying, turnOffCommand } from './sleep-timer.ts';
import { briefState, settingsState, visibleIds } from './state.ts';

type ControlResult = { readonly status: string } & Readonly<Record<string, unknown>>;

/** The settings worth repeating after each command. */
const REPORTED: Partial<Record<CommandName, readonly string[]>> = {
  Volume: ['volume', 'is_muted'],
  Mute: ['volume', 'is_muted'],
  Unmute: ['volume', 'is_muted'],
  ToggleMute: ['volume', 'is_muted'],
  Subtitles: ['subtitles'],
  AudioTrack: ['audio'],
  Repeat: ['repeat'],
  Shuffle: ['shuffle'],
  Speed: ['speed'],
};

const previewed = ({ name }: Player): ControlResult => ({ status: 'preview', player: name });

/** A Stop may be meant for a title that is still being looked up, so its player counts as busy too. */
async function playerToStop(meant: PlayersMeant, { playback, caller }: Context): Promise<Player> {
  const { deadline } = caller.emby;
  const busy = meant.players.filter(playback.isBusy);
  const idle = usablePlayers(meant.players).filter((player) => !busy.includes(player));
  // Earlier requests are replaced before any wait, so that none of them starts meanwhile.
  for (const player of busy.length === 0 ? meant.players : busy.length === 1 ? busy : [])
    playback.requests.claim(player, deadline.startedAt, true);
  const starting = busy.length === 1 && idle.length > 0 ? await playback.requests.aboutToPlay(idle, deadline) : [];
  return playerToControl(meant, (player) => busy.includes(player) || starting.includes(player));
}

async function control(spoken: SpokenControl, args: ControlArguments, context: Context): Promise<object> {
  const { playback, isPreview } = context;
  const { command, setting } = meaningOf(spoken, settingOf(args.value, args.time_milliseconds));
  const several = await runInSeveral(args, context, {
    concerns: playback.isBusy,
    async run(player) {
      const { status, ...fields } = await controlOn(player, command, setting, args, context);
      if (isPreview) return previewedIn(player);
      const event = status === 'unconfirmed' ? 'notFollowed' : 'controlled';
      return roomAnswer(status, { kind: 'room', event, command, player: player.name }, fields);
    },
  });
  if (several) return several;
  const meant = await playersMeantBy(args, context, true);
  const isPauseUseful = ({ session }: Player): boolean =>
    (command === 'Pause' || command === 'Unpause') && session?.playback?.isPaused === (command === 'Unpause');
  const player =
    command === 'Stop' && !args.item_ids && !isPreview
      ? await playerToStop(meant, context)
      : playerToControl(meant, playback.isBusy, isPauseUseful);
  return controlOn(player, command, setting, args, context);
}

async function controlOn(
  player: Player,
  command: ControlName,
  setting: Setting,
  args: ControlArguments,
  context: Context,
): Promise<ControlResult> {
  const { caller, players, playback, home, isPreview } = context;
  requirePlaying(command, args.item_ids ?? [], player.session);
  const receiver = player.link?.volume_entity;
  if (home && receiver && isAboutVolume(command)) {
    if (isPreview) return previewed(player);
    return { ...(await setReceiverVolume(home, caller, player.name, receiver, command, setting)), player: player.name };
  }
  if (command === 'Stop') {
    if (isPreview) return previewed(player);
    const wasWaking = playback.jobs.of(player)?.status === 'waking';
    if (!playback.claim(player, caller.emby.deadline.startedAt, true))
      return { status: 'unconfirmed', player: player.name, message: 'A newer request replaced this one.' };
    if (player.link && (!isOnline(player) || (wasWaking && !player.session?.playback))) {
      return {
        status: 'confirmed',
        player: player.name,
        message: wasWaking ? 'The waiting request was cancelled.' : 'Nothing is playing.',
      };
    }
  }
  const session = controllableSession(player);
  const item = session.playback?.item;
  if ((command === 'Subtitles' || command === 'AudioTrack') && item && (await visibleIds(caller, [item])).size === 0) {
    throw mayNotSee(player.name);
  }
  const chapter = isChapterCommand(command) && (await requestForChapter(caller, session, command, setting.said));
  if (chapter) {
    if (isPreview) return previewed(player);
    const timer = context.sleepTimers.restOf(player);
    const { status } = await playback.play(await playbackUsersAt(caller, player), player, chapter);
    if (timer && status === 'playing') await timeOncePlaying(player, status, timer, context);
    const { session: now = session } = await players.refresh(caller, player);
    return answer(
      command,
      { status: status === 'playing' ? 'confirmed' : 'unconfirmed', session: now, player },
      context,
    );
  }
  const make: Control = CONTROLS[command];
  const toSend = make({ ...session, deviceName: player.name }, setting);
  if (isPreview) return previewed(player);
  const outcome: CommandOutcome = toSend
    ? await commandAndConfirm(players.sessions, caller, session, toSend)
    : { status: 'confirmed', session };
  return answer(command, { ...outcome, player }, context);
}

async function open(args: ControlArguments, context: Context): Promise<object> {
  const { player, session, item } = await itemToOpen(args, context);
  if (context.isPreview) return previewed(player);
  const show = { command: { kind: 'show', item } } as const;
  const outcome = await commandAndConfirm(context.players.sessions, context.caller, session, show);
  return answer('Open', { ...outcome, player }, context);
}

async function changeChannel(
  name: 'ChannelUp' | 'ChannelDown',
  args: ControlArguments,
  context: Context,
): Promise<object> {
  const { player, session, command } = await channelStep(name === 'ChannelUp' ? 'up' : 'down', args, context);
  if (context.isPreview) return previewed(player);
  const outcome = await commandAndConfirm(context.players.sessions, context.caller, session, command);
  return answer(name, { ...outcome, player }, context);
}

async function answer(
  command: CommandName,
  { status, session, player }: CommandOutcome & { player: Player },
  { caller }: Context,
): Promise<ControlResult> {
  const settings = Object.entries(settingsState(session)).filter(([name]) => REPORTED[command]?.includes(name));
  // The command has gone out, so its outcome is told even if there is no time left to name the item.
  const visible = await visibleIds(caller, [session.playback?.item]).catch(() => new Set<string>());
  return {
    status,
    message: status === 'unconfirmed' ? `${command} was sent, but ${player.name} has not followed.` : undefined,
    ...briefState(player, session, visible),
    // The session may not show the new position yet.
    ...(status === 'sent' && { position_time: undefined }),
    ...Object.fromEntries(settings),
  };
}

export const controlPlayer = defineTool({
  name: 'control_media_player',
  toolset: 'players',
  effect: 'changes',
  hasPreview: true,
  description: 'Control a player, by default the one playing.',
  parameters: controlParameters,
  async run(args, context) {
    const { command } = args;
    const start = (name: keyof typeof STARTS): Promise<object> =>
      answerInTime(context, ENGLISH, (patient) => playItems(name, args, patient));
    switch (command) {
      case 'Play':
        if (args.item_ids) return start('PlayNow');
        if (args.value !== undefined) throw new Failure('bad_argument', 'To play a title, call play_media.');
        return control('Unpause', args, context);
      case 'PlayNow':
      case 'PlayNext':
      case 'PlayLast':
      case 'PlayShuffle':
        return start(command);
      case 'ChannelUp':
      case 'ChannelDown':
        return changeChannel(command, args, context);
      case 'Open':
        return open(args, context);
      case 'Move':
        return answerInTime(context, ENGLISH, (patient) => moveCommand(args, patient));
      case 'TurnOff':
      case 'SleepTimer': {
        if (args.item_ids) throw takesNo(command, 'item_ids');
        const make = command === 'TurnOff' ? turnOffCommand : sleepTimerCommand;
        return runWhereMeant(args, context, make(settingOf(args.value, args.time_milliseconds), context));
      }
      default:
        return control(command, args, context);
    }
  },
});
