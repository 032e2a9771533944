import { findOne, requireItems } from '../../library/lookup.ts';
import { meaningOf, requirePlaying, type SpokenControl, takesNo } from '../../playback/control/arguments.ts';
import { CONTROLS, type Control } from '../../playback/control/controls.ts';
import { isAboutVolume, setReceiverVolume } from '../../playback/control/receiver-volume.ts';
import { commandAndConfirm, type Followed } from '../../playback/control/remote.ts';
import { requireBeforeEnd, timeOf } from '../../playback/control/values.ts';
import type { PlayRequest } from '../../playback/play-queue.ts';
import { notAllowedOn, playbackUsersAt, visibleToAll } from '../../playback/users.ts';
import { defaultPlayers } from '../../players/choosing.ts';
import { severalPlayers } from '../../players/naming.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { Failure } from '../../runtime/failure.ts';
import { sameName } from '../../search/scoring/names.ts';
import { type Arguments, choice, integer, list, required, text, type Vocabulary } from '../parameters.ts';
import { type Context, defineTool } from '../tool.ts';
import {
  controllableSession,
  isBusy,
  onePlayerOf,
  playerNamedIn,
  playerParameters,
  playersMeant,
} from './addressing.ts';
import { playedAnswer } from './speech.ts';
import { briefState, settingsState, visibleIds } from './state.ts';

const STARTS = { PlayNow: 'now', PlayNext: 'next', PlayLast: 'last', PlayShuffle: 'now' } as const;

type Command = SpokenControl | keyof typeof STARTS | 'Play' | 'Open';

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
  Chapter: ['go to chapter', 'set chapter'],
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
    : new Failure('not_found', 'No player is online. Open Emby on one.', { spoken: { reason: 'no_player' } });
}

async function start(command: keyof typeof STARTS, args: Args, context: Context): Promise<object> {
  if (!args.item_ids) throw new Failure('bad_argument', `${command} needs item_ids.`);
  const when = STARTS[command];
  if (when !== 'now' && args.time_milliseconds) throw takesNo(command, 'time_milliseconds');
  const [player, items] = await Promise.all([
    playerToStartOn(args, context),
    requireItems(context.caller, args.item_ids),
  ]);
  const value = items.some(({ title }) => sameName(title, args.value ?? '')) ? undefined : args.value;
  // Callers send 0 for "unused", and the replaced add-on started such items from the beginning.
  const startMs = timeOf({ value, timeMs: args.time_milliseconds }) ?? 0;
  if (when !== 'now' && startMs) throw takesNo(command, 'value');
  if (startMs < 0) throw takesNo(command, 'negative time');
  if (items[0]) requireBeforeEnd(items[0], startMs);
  const request: PlayRequest = {
    selection: { kind: 'items', items },
    when,
    shuffle: command === 'PlayShuffle',
    startMs,
  };
  return playedAnswer(
    await context.playback.play(await playbackUsersAt(context.caller, player), player, request),
    player,
    request,
  );
}

async function open(args: Args, context: Context): Promise<Followed & { player: Player }> {
  const { titles, caller, players } = context;
  const wanted = args.item_ids?.[0] ?? args.value;
  if (wanted === undefined) throw new Failure('bad_argument', 'Open needs item_ids, or a title in value.');
  if (args.item_ids?.[1] !== undefined) throw new Failure('bad_argument', 'Open shows one item at a time.');
  if (args.time_milliseconds) throw takesNo('Open', 'time_milliseconds');
  const [player, item] = await Promise.all([
    playerToStartOn(args, context),
    findOne(titles, caller, wanted, { noun: 'item' }),
  ]);
  const session = controllableSession(player);
  const { others } = await playbackUsersAt(caller, player);
  if ((await visibleToAll(others, [item])).length === 0) throw notAllowedOn(player);
  return {
    ...(await commandAndConfirm(players.sessions, caller, session, { command: { kind: 'show', item } })),
    player,
  };
}

async function control(spoken: SpokenControl, args: Args, context: Context): Promise<object> {
  const { caller, players, playback, home } = context;
  const { command, value } = meaningOf(spoken, { value: args.value, timeMs: args.time_milliseconds });
  const meant = await playersMeant(args, context, true);
  const askedAt = caller.emby.deadline.startedAt;
  // With nothing playing, a Stop can only be for a title that is still being looked up.
  if (command === 'Stop' && !args.item_ids && !meant.players.some((each) => isBusy(each, context)))
    for (const each of meant.players) playback.order.claim(each, askedAt, true);
  const player = onePlayerOf(meant, context, [
    ({ session }) =>
      (command === 'Pause' || command === 'Unpause') && session?.playback?.isPaused === (command === 'Unpause'),
  ]);
  requirePlaying(command, args.item_ids ?? [], player.session);
  const receiver = player.link?.volume_entity;
  if (home && receiver && isAboutVolume(command)) {
    return { ...(await setReceiverVolume(home, caller, player.name, receiver, command, value)), player: player.name };
  }
  if (command === 'Stop') {
    const wasWaking = playback.jobs.of(player)?.status === 'waking';
    if (!playback.claim(player, askedAt, true))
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
    throw new Failure('forbidden', `You may not see what is playing on ${player.name}.`, {
      spoken: { reason: 'not_allowed', player: player.name },
    });
  }
  const make: Control = CONTROLS[command];
  const order = make({ ...session, deviceName: player.name }, { value, timeMs: args.time_milliseconds });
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
    // The session may not show the new position yet.
    ...(status === 'sent' && { position_time: undefined }),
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
      case 'PlayNow':
      case 'PlayNext':
      case 'PlayLast':
      case 'PlayShuffle':
        return start(command, args, context);
      case 'Open':
        return answer(command, await open(args, context), context);
      default:
        return control(command, args, context);
    }
  },
});
