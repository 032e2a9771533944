import { nameOn } from '../../emby/commands.ts';
import type { Item } from '../../emby/item.ts';
import { languageName } from '../../language/wording.ts';
import { ensureSubtitles } from '../../library/care/subtitles.ts';
import { tracksOf } from '../../library/languages.ts';
import { findOne } from '../../library/lookup.ts';
import { commandAndConfirm } from '../../playback/control/remote.ts';
import type { Player } from '../../players/player.ts';
import { Failure, tolerate, unavailable } from '../../runtime/failure.ts';
import { trackLanguage } from '../media-parameters.ts';
import { required, text } from '../parameters.ts';
import { addressedPlayer, playersMeantBy } from '../players/addressing.ts';
import { visibleIds } from '../players/state.ts';
import { id } from '../shared-parameters.ts';
import { type Context, defineTool } from '../tool.ts';

const SUBTITLED_TYPES = ['Movie', 'Episode', 'MusicVideo', 'Video'];

/** The item that is named, with the one player that is showing it; or else what the player is showing. */
async function findTarget(
  args: { item_id?: string; player?: string; area?: string },
  context: Context,
): Promise<{ item: Item; player?: Player }> {
  const { caller, titles } = context;
  if (args.item_id !== undefined) {
    const [item, meant] = await Promise.all([
      findOne(titles, caller, args.item_id, { noun: 'film or episode' }),
      playersMeantBy(args, context, true),
    ]);
    const showing = meant.players.filter(({ session }) => session?.playback?.item.id === item.id);
    return { item, player: showing.length === 1 ? showing[0] : undefined };
  }
  const player = await addressedPlayer(args, context, true);
  const item = player.session?.playback?.item;
  if (!item)
    throw unavailable(`Nothing is playing on ${player.name}.`, { reason: 'nothing_playing', player: player.name });
  if ((await visibleIds(caller, [item])).size === 0) {
    throw new Failure('forbidden', `You may not see what is playing on ${player.name}.`, {
      spoken: { reason: 'not_allowed', player: player.name },
    });
  }
  return { item, player };
}

/** A download takes a while, in which the player may have moved on to something with other streams. */
async function turnOn(
  { caller, players }: Context,
  player: Player,
  item: Item,
  index: number,
  isDownloaded: boolean,
): Promise<boolean> {
  const session = (await players.sessions.read(caller, true)).find(({ id }) => id === player.session?.id);
  if (!session?.isControllable || session.playback?.item.id !== item.id) return false;
  const isNew = isDownloaded || !tracksOf(session.playback.item, 'Subtitle').some((track) => track.index === index);
  const command = { kind: 'subtitles', index, isNew } as const;
  if (!nameOn(session, command).isSupported) return false;
  const { status } = await commandAndConfirm(players.sessions, caller, session, {
    command,
    isApplied: ({ playback }) => playback?.subtitleIndex === index,
  });
  return status === 'confirmed';
}

export const downloadSubtitles = defineTool({
  name: 'download_subtitles',
  toolset: 'watching',
  effect: 'changes',
  isIdempotent: true,
  hasPreview: true,
  barredBy: ({ mayDownloadSubtitles }) =>
    mayDownloadSubtitles ? undefined : 'Emby does not let this user download subtitles',
  description: 'Fetch and show subtitles, by default for what is playing.',
  parameters: { language: required(trackLanguage()), item_id: id(), player: text(), area: text() },
  async run({ language, ...address }, context) {
    const { item, player } = await findTarget(address, context);
    if (!SUBTITLED_TYPES.includes(item.type)) {
      throw new Failure('bad_argument', `Subtitles are for one film or episode, and ${item.title} is neither.`, {
        spoken: { reason: 'not_subtitled' },
      });
    }
    const about = { item_id: item.id, title: item.title, language: languageName(language), player: player?.name };
    if (context.isPreview) return { status: 'preview', ...about };
    const playback = player?.session?.playback;
    const { index, isDownloaded } = await ensureSubtitles(context.caller, item, language, playback?.sourceId);
    if (isDownloaded) context.audits.forget();
    // The download stands whatever the player does.
    const isOn =
      player && index !== undefined && (await turnOn(context, player, item, index, isDownloaded).catch(tolerate()));
    return {
      status: isDownloaded ? 'downloaded' : 'already_there',
      ...about,
      turned_on: player && isOn === true,
      message: player && !isOn ? `${player.name} has not turned them on. Choose them in the app.` : undefined,
    };
  },
});
