import { setTimeout as sleep } from 'node:timers/promises';
import { type Caller, callerNow, callerUntil } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { listPrograms } from '../emby/live-tv.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import { hasLiveTvLimits } from '../live-tv/limits.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { Deadline } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { CONTROLS } from './control/controls.ts';
import { commandAndConfirm } from './control/remote.ts';
import { everyoneIn, watchableByAll } from './live-tv.ts';
import { listedQueue } from './starting.ts';
import { playbackUsersAt } from './users.ts';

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

/** Stops a channel that we tuned once it shows a programme that is barred there. */
export class ChannelWatch {
  /** The latest request for each channel on each player. */
  private readonly followed = new Map<string, Caller>();

  constructor(
    private readonly directory: PlayerDirectory,
    private readonly home: HomeAssistant | undefined,
    private readonly log: Logger,
    private readonly stopping: AbortSignal,
  ) {}

  /** For whatever has just been sent to a player. Anything but a channel is ignored. */
  follow(caller: Caller, player: Player, { id, type }: Pick<Item, 'id' | 'type'>): void {
    if (type !== 'TvChannel') return;
    const key = JSON.stringify([player.link ?? player.device?.deviceId, id]);
    const isCurrent = (): boolean => this.followed.get(key) === caller;
    const run = async (): Promise<void> => {
      const check = (deadline: Deadline): Promise<Verdict> => this.check(callerUntil(caller, deadline), player, id);
      for (let waitMs = FIRST_CHECK_MS, misses = 0; misses < MAX_MISSES; ) {
        await sleep(waitMs, undefined, { signal: this.stopping });
        if (!isCurrent()) return;
        const verdict = (await Deadline.run(CHECK_LIMIT_MS, check, this.stopping).catch(tolerate())) ?? 'missed';
        if (verdict === 'over') return;
        [waitMs, misses] = verdict === 'missed' ? [CHECK_AGAIN_MS, misses + 1] : [verdict, 0];
      }
    };
    this.followed.set(key, caller);
    run()
      .catch((error: unknown) => this.stopping.aborted || this.log.error({ err: error }, 'Following a channel failed'))
      .finally(() => isCurrent() && this.followed.delete(key));
  }

  private async check(asker: Caller, before: Player, channelId: string): Promise<Verdict> {
    const [caller, player] = await Promise.all([callerNow(asker), this.directory.refresh(asker, before)]);
    const { session } = player;
    if (!session?.playback) return 'missed';
    const viewers = everyoneIn(await playbackUsersAt(caller, player));
    if (!viewers.some(({ user }) => hasLiveTvLimits(user))) return 'over';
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
    await this.home?.notify(notification, caller.emby.deadline.signal).catch(tolerate());
    return 'over';
  }
}
