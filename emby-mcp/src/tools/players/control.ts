import { Failure } from '../../failure.ts';
import { findOne, requireItems } from '../../library/lookup.ts';
import { audienceAt, notAllowedOn, visibleToAll } from '../../playback/audience.ts';
import { CONTROLS, type Control, type ControlName } from '../../playback/controls.ts';
import type { PlayRequest } from '../../playback/line-up.ts';
import { isAboutVolume, setReceiverVolume } from '../../playback/receiver-volume.ts';
import { commandAndConfirm, type Followed } from '../../playback/remote.ts';
import { meaningOfSkip, namesChapter } from '../../playback/skip.ts';
import { defaultPlayers } from '../../playback/target.ts';
import { playersCalled, severalPlayers } from '../../players/naming.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { type Arguments, choice, integer, list, required, text, type Vocabulary } from '../parameters.ts';
import { type Context, defineTool } from '../tool.ts';
import { addressedPlayer, controllableSession, playerNamedIn, playerParameters } from './addressing.ts';
import { playedAnswer } from './speech.ts';
import { briefState, settingsState, visibleIds } from './state.ts';

const STARTS = { PlayNow: 'now', PlayNext: 'next', PlayLast: 'last', PlayShuffle: 'now' } as const;

type Command = ControlName | keyof typeof STARTS | 'Play' | 'Skip' | 'Open' | 'VolumeUp' | 'VolumeDown';

const COMMAND_WORDS: Vocabulary<Command> = {
  Play: [],
  PlayNow: [],
  PlayNext: [],
  PlayLast: ['queue', 'enqueue'],
  PlayShuffle: [],
  Stop: [],
  Pause: [],
  Unpause: ['resume', 'continue'],
  PlayPause: ['toggle'],
  NextTrack: ['next', 'next episode'],
  Skip: [],
  PreviousTrack: ['previous', 'previous episode'],
  Seek: [],
  Rewind: ['back', 'skip back'],
  FastForward: ['forward', 'skip forward'],
  SeekRelative: [],
  NextChapter: [],
  PreviousChapter: [],
  SkipIntro: [],
  Volume: ['set volume'],
  VolumeUp: ['louder'],
  VolumeDown: ['quieter'],
  Mute: [],
  Unmute: [],
  ToggleMute: [],
  Subtitles: ['set subtitles', 'subtitle track', 'set subtitle track', 'set subtitle stream index', 'captions'],
  AudioTrack: ['audio', 'set audio', 'set audio track', 'set audio stream index', 'language'],
  Repeat: ['set repeat', 'set repeat mode'],
  Shuffle: ['set shuffle'],
  Speed: ['set speed', 'rate', 'playback rate', 'set playback rate'],
  Message: ['display message', 'show message', 'send message'],
  Open: ['open item', 'show item', 'show', 'display content'],
};

/** The settings worth repeating after each command. */
const REPORTED: Partial<Record<Command, readonly string[]>> = {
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

const MAX_TIME_MS = 999_999_999;

const parameters = {
  command: required(
    choice(
      COMMAND_WORDS,
      'Pause, Unpause, Stop, NextTrack, PreviousTrack, Seek, Rewind, FastForward, NextChapter, PreviousChapter, SkipIntro, Mute, Unmute; with value: Volume, Subtitles, Audio, Repeat, Shuffle, Speed, Message; with item_ids: PlayNow, Open',
    ),
  ),
  value: text('Like up, 4:06, English, off'),
  ...playerParameters,
  area: text(),
  item_ids: list(),
  time_milliseconds: integer(-MAX_TIME_MS, MAX_TIME_MS),
};

type Args = Arguments<typeof parameters>;

async function playerToStartOn(args: Args, context: Context): Promise<Player> {
  const named = await playerNamedIn(args, context, true);
  if (named) return named;
  const all = await context.players.list(context.caller, { fresh: true });
  const { players, isSure } = defaultPlayers(all, args.area, context.settings.default_player);
  if (players[0] && players.length === 1 && isSure) return players[0];
  throw players.length > 0
    ? severalPlayers(players)
    : new Failure('not_found', 'No player is online. Open Emby on one.');
}

async function start(command: keyof typeof STARTS, args: Args, context: Context): Promise<object> {
  if (!args.item_ids) throw new Failure('bad_argument', `${command} needs item_ids.`);
  const [player, items] = await Promise.all([
    playerToStartOn(args, context),
    requireItems(context.caller, args.item_ids),
  ]);
  const request: PlayRequest = {
    selection: { kind: 'items', items },
    when: STARTS[command],
    shuffle: command === 'PlayShuffle',
    // Callers send 0 for "unused", and the replaced add-on started such items from the beginning.
    startMs: Math.max(0, args.time_milliseconds ?? 0),
  };
  return playedAnswer(
    await context.playback.play(await audienceAt(context.caller, player), player, request),
    player,
    request,
  );
}

async function open(args: Args, context: Context): Promise<Followed & { player: Player }> {
  const { titles, caller, players } = context;
  const wanted = args.item_ids?.[0] ?? args.value;
  if (wanted === undefined) throw new Failure('bad_argument', 'Open needs item_ids, or a title in value.');
  const [player, item] = await Promise.all([
    playerToStartOn(args, context),
    findOne(titles, caller, wanted, { noun: 'item' }),
  ]);
  const session = controllableSession(player);
  const { others } = await audienceAt(caller, player);
  if ((await visibleToAll(others, [item])).length === 0) throw notAllowedOn(player);
  return {
    ...(await commandAndConfirm(players.sessions, caller, session, { command: { kind: 'show', item } })),
    player,
  };
}

async function control(command: ControlName, args: Args, context: Context): Promise<object> {
  const { caller, players, playback, home } = context;
  const player = await addressedPlayer(args, context, true, (all) => [
    (candidate) => args.area !== undefined && playersCalled(all, args.area).includes(candidate),
    ({ session }) =>
      (command === 'Pause' || command === 'Unpause') && session?.playback?.isPaused === (command === 'Unpause'),
  ]);
  const receiver = player.link?.volume_entity;
  if (home && receiver && isAboutVolume(command)) {
    return { ...(await setReceiverVolume(home, caller, receiver, command, args.value)), player: player.name };
  }
  if (command === 'Stop') {
    const wasWaking = playback.jobs.of(player)?.status === 'waking';
    playback.jobs.claim(player, caller.emby.deadline.startedAt);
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
    throw new Failure('forbidden', `You may not see what is playing on ${player.name}.`);
  }
  const make: Control = CONTROLS[command];
  const order = make(session, { value: args.value, timeMs: args.time_milliseconds });
  const followed: Followed = order
    ? await commandAndConfirm(players.sessions, caller, session, order)
    : { status: 'confirmed', session };
  return answer(command, { ...followed, player }, context);
}

async function answer(
  command: Command,
  { status, session, player }: Followed & { player: Player },
  { caller }: Context,
): Promise<object> {
  const settings = Object.entries(settingsState(session)).filter(([name]) => REPORTED[command]?.includes(name));
  // The command has gone out, so its outcome is told even if there is no time left to name the item.
  const visible = await visibleIds(caller, [session.playback?.item]).catch(() => new Set<string>());
  return {
    status,
    message: status === 'unconfirmed' ? `${command} was sent, but ${player.name} has not followed.` : undefined,
    ...briefState(player, session, visible),
    ...Object.fromEntries(settings),
  };
}

export const controlPlayer = defineTool({
  name: 'control_media_player',
  toolset: 'players',
  effect: 'changes',
  description: 'Control a player, by default the one playing.',
  parameters,
  async run(args, context) {
    const { command } = args;
    switch (command) {
      case 'Play':
        if (args.item_ids) return start('PlayNow', args, context);
        if (args.value !== undefined) throw new Failure('bad_argument', 'To play a title, call play_media.');
        return control('Unpause', args, context);
      case 'Skip': {
        const meant = meaningOfSkip(args.value, Boolean(args.time_milliseconds));
        return control(meant.command, { ...args, value: meant.value }, context);
      }
      case 'NextTrack':
        return control(namesChapter(args.value) ? 'NextChapter' : command, args, context);
      case 'PreviousTrack':
        return control(namesChapter(args.value) ? 'PreviousChapter' : command, args, context);
      case 'PlayNow':
      case 'PlayNext':
      case 'PlayLast':
      case 'PlayShuffle':
        return start(command, args, context);
      case 'Open':
        return answer(command, await open(args, context), context);
      case 'VolumeUp':
      case 'VolumeDown':
        return control('Volume', { ...args, value: command === 'VolumeUp' ? 'up' : 'down' }, context);
      default:
        return control(command, args, context);
    }
  },
});
