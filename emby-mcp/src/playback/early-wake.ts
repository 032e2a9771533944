import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../access/caller.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { startEarly } from '../runtime/deadline.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import type { Settings } from '../settings/schema.ts';
import type { Playback } from './playback.ts';
import type { SpokenRequest } from './resolve/decision.ts';
import { type PlayIntent, readIntents, saysNoMoreThan, typesOf } from './resolve/intent.ts';
import { Placement } from './resolve/placement.ts';
import { playbackUsersAt, requireMayPlay } from './users.ts';

/** After the players are listed. With its disks awake Emby has answered by then, so the TV stays off if nothing will play. */
const PATIENCE_MS = 600;
const MAX_READINGS = 8;
const AUDIO_TYPES: readonly string[] = ['Audio', 'MusicAlbum', 'MusicArtist'];

/**
 * Where a request is going to play, if the index alone is sure of that: the words name one title, which Emby has listed
 * for the caller and the link's `as_user`, and every such reading of them means the same player.
 */
async function surePlayer(
  titles: TitleIndex,
  caller: Caller,
  intents: readonly PlayIntent[],
  placement: Placement,
): Promise<Player | undefined> {
  const named = intents.filter(({ said }) => saysNoMoreThan(said, ['name', 'kind', 'season', 'episode', 'order']));
  const guesses = named.slice(0, MAX_READINGS).flatMap((intent) => {
    const { name, medium } = intent.said;
    const types = typesOf(intent)?.flatMap((type) => (type === 'Episode' ? (['Series', type] as const) : type));
    const title = name === undefined ? undefined : titles.sureTitle(caller.user, { name }, types);
    const itsMedium = title && AUDIO_TYPES.includes(title.type) ? 'audio' : 'video';
    if (!title || (medium ?? itsMedium) !== itsMedium) return [];
    const { players, isSure } = placement.placeFor(intent, itsMedium);
    return { title, player: isSure && players.length === 1 && placement.knowsRoom(intent) ? players[0] : undefined };
  });
  const player = guesses[0]?.player;
  if (!player?.link || guesses.some((guess) => guess.player !== player)) return undefined;
  // Anyone may sign in once the TV is on, so its last user's limits do not count yet.
  const users = await playbackUsersAt(caller, { name: player.name, link: player.link });
  await requireMayPlay(users);
  const isAllowed = users.others.every(
    ({ user }) => user.limits === '' || guesses.every(({ title }) => titles.hasListed(user, title.id)),
  );
  return isAllowed ? player : undefined;
}

interface EarlyWakeParts {
  readonly titles: TitleIndex;
  readonly players: PlayerDirectory;
  readonly playback: Playback;
  readonly settings: Pick<Settings, 'default_player'>;
}

/** Lets the TV boot while Emby's disks spin up. To be aborted once the request has been carried out or given up. */
export function wakeIfSlow(
  { titles, players, playback, settings }: EarlyWakeParts,
  caller: Caller,
  { title, itemId, language, slots = {}, given = {}, player, area, dialogue }: SpokenRequest,
): AbortController {
  const finished = new AbortController();
  const wake = async (): Promise<void> => {
    if (title === undefined || itemId !== undefined || dialogue?.answered) return;
    const all = await players.list(caller, { fresh: true });
    await sleep(PATIENCE_MS, undefined, finished);
    // An overheard sentence may be no request at all.
    const intents = readIntents(title, language, slots, given).filter(({ said }) => !dialogue || said.act === 'play');
    const placement = new Placement(all, { player, area, defaultPlayer: settings.default_player });
    const sure = await surePlayer(titles, caller, intents, placement);
    if (sure && !finished.signal.aborted) await playback.wakeEarly(caller, sure);
  };
  // The request itself meets, and reports, whatever this fails on.
  startEarly(wake());
  return finished;
}
