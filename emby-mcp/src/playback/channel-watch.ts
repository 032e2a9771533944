import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { type Caller, callerNow, callerUntil, type Principal } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { listPrograms } from '../emby/live-tv.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import { hasLiveTvLimits } from '../live-tv/limits.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayCommand, type Player } from '../players/player.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import { VersionedFile } from '../runtime/json-file.ts';
import type { Logger } from '../runtime/log.ts';
import { CONTROLS } from './control/controls.ts';
import { commandAndConfirm } from './control/remote.ts';
import { everyoneIn, watchableByAll } from './live-tv.ts';
import { listedQueue } from './starting.ts';
import { hasUnknownPolicy, playbackUsersAt } from './users.ts';

const FIRST_CHECK_MS = 2000;
const CHECK_AGAIN_MS = 10_000;
/** The guide and the limits may change during a programme. */
const LONGEST_WAIT_MS = 5 * 60_000;
const CHECK_LIMIT_MS = 20_000;
/** A channel is slow to start, and shows nothing for a while after Emby restarts. */
const MAX_MISSES = 6;

const STOPPED = 'Live TV was stopped, because the programme that is now on is not allowed there.';

/** How long to wait before the next check, `missed` if this one told nothing, or `over`. */
type Verdict = number | 'missed' | 'over';

/** The TV may play on while Emby gives us no answer, so that is waited out for however long it takes. */
function verdictAfter(error: unknown): Verdict {
  if (!isFailure(error)) throw error;
  return isFailure(error, 'emby_failed', 'emby_too_slow') ? CHECK_AGAIN_MS : 'missed';
}

const tunedSchema = z.object({ sessionId: z.string(), channelId: z.string() });

/** One channel on one player. */
interface FollowedChannel {
  readonly channelId: string;
  /** Known once it has been seen that limits apply there. Only then is it saved. */
  sessionId?: string;
  /** The caller and the player, both as they are now. */
  readonly look: (deadline: Deadline) => Promise<readonly [Caller, Player | undefined]>;
}

/** Stops a channel that we tuned once it shows a programme that is barred there. */
export class ChannelWatch {
  private readonly followed = new Map<string, FollowedChannel>();
  private readonly file: VersionedFile<z.output<typeof tunedSchema>[]>;

  constructor(
    private readonly directory: PlayerDirectory,
    private readonly home: HomeAssistant | undefined,
    dataDir: string,
    private readonly log: Logger,
    private readonly stopping: AbortSignal,
  ) {
    const path = join(dataDir, 'tuned-channels.json');
    this.file = new VersionedFile({ path, version: 1, schema: z.array(tunedSchema), empty: [] });
  }

  /** For whatever has just been sent to a player. Anything but a channel is ignored. */
  follow(caller: Caller, player: Player, { id, type }: Pick<Item, 'id' | 'type'>): void {
    if (type !== 'TvChannel') return;
    const look: FollowedChannel['look'] = (deadline) => {
      const asker = callerUntil(caller, deadline);
      return Promise.all([callerNow(asker), this.directory.refresh(asker, player)]);
    };
    this.begin(player.link ?? player.device?.deviceId, { channelId: id, look });
  }

  /** Takes up the channels of before a restart. A caller's own credentials are not kept, so these act as `stored`. */
  restore(stored: Principal): void {
    const resume = ({ sessionId, channelId }: z.output<typeof tunedSchema>): void => {
      const look: FollowedChannel['look'] = async (deadline) => {
        const caller = await stored.resolve(deadline, true);
        return [caller, await this.directory.withSessionId(caller, sessionId, true)];
      };
      this.begin(sessionId, { sessionId, channelId, look });
    };
    this.file.read().then((saved) => saved.map(resume), this.warn);
  }

  private begin(where: unknown, channel: FollowedChannel): void {
    const key = JSON.stringify([where, channel.channelId]);
    const isCurrent = (): boolean => this.followed.get(key) === channel;
    const run = async (): Promise<void> => {
      const check = (deadline: Deadline): Promise<Verdict> => this.check(channel, deadline);
      for (let waitMs = FIRST_CHECK_MS, misses = 0; misses < MAX_MISSES; ) {
        await sleep(waitMs, undefined, { signal: this.stopping });
        if (!isCurrent()) return;
        const verdict = await Deadline.run(CHECK_LIMIT_MS, check, this.stopping).catch(verdictAfter);
        if (verdict === 'over') break;
        [waitMs, misses] = verdict === 'missed' ? [CHECK_AGAIN_MS, misses + 1] : [verdict, 0];
        await this.save();
      }
      if (isCurrent()) this.followed.delete(key);
      if (channel.sessionId !== undefined) await this.save();
    };
    channel.sessionId ??= this.followed.get(key)?.sessionId;
    this.followed.set(key, channel);
    run().catch(this.warn);
  }

  /** Writes only a change, to spare an SD card. Channels are followed whether or not that works. */
  private async save(): Promise<void> {
    if (this.stopping.aborted) return;
    const tuned = [...this.followed.values()].flatMap(({ sessionId, channelId }) =>
      sessionId ? { sessionId, channelId } : [],
    );
    await this.file.update((saved) => (isDeepStrictEqual(saved, tuned) ? saved : tuned)).catch(this.warn);
  }

  private readonly warn = (error: unknown): void => {
    if (this.stopping.aborted) return;
    this.log.warn(isFailure(error) ? { reason: error.message } : { err: error }, 'Following a channel has a problem');
  };

  private async check(channel: FollowedChannel, deadline: Deadline): Promise<Verdict> {
    const { channelId } = channel;
    const [caller, player] = await channel.look(deadline);
    const session = player?.session;
    if (!player || !session?.playback) return 'missed';
    // Someone else has signed in there since.
    if (!mayCommand(caller, session)) return 'over';
    // A policy that cannot be read would seem to bar every programme.
    const viewers = everyoneIn(await playbackUsersAt(caller, player)).filter((viewer) => !hasUnknownPolicy(viewer));
    if (!viewers.some(({ user }) => hasLiveTvLimits(user))) return 'over';
    channel.sessionId = session.id;
    const { item } = session.playback;
    if (item.id !== channelId)
      return (await listedQueue(caller, session)).some(({ id }) => id === channelId) ? CHECK_AGAIN_MS : 'missed';

    const now = Date.now();
    const [[allowed], airing] = await Promise.all([
      watchableByAll(viewers, [{ ...item, type: 'TvChannel' }]),
      listPrograms(caller.emby, {
        channelIds: [channelId],
        from: now,
        until: now + LONGEST_WAIT_MS,
        isUnfiltered: true,
      }),
    ]);
    const changes = airing.flatMap(({ start, end }) => [start, end]).filter((time) => time > now);
    if (allowed) return Math.max(0, Math.min(now + LONGEST_WAIT_MS, ...changes) - Date.now());
    const { status } = await commandAndConfirm(this.directory.sessions, caller, session, CONTROLS.Stop());
    if (status !== 'confirmed') return 'missed';
    this.log.info({ player: player.name }, STOPPED);
    const notification = {
      id: 'emby_mcp_live_tv',
      title: 'Emby stopped live TV',
      message: `${player.name}: ${STOPPED}`,
    };
    await this.home?.notify(notification, deadline.signal).catch(tolerate());
    return 'over';
  }
}
