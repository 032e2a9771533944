import { LRUCache } from 'lru-cache';
import type { Viewer } from '../access/caller.ts';
import type { EmbyClient } from '../emby/client.ts';
import { hasLiveTv } from '../emby/live-tv.ts';
import { readUtcOffsetMs } from '../emby/time-zone.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, tolerate } from '../runtime/failure.ts';
import { Lineup } from './lineup.ts';
import { LocalTime } from './local-time.ts';

/** After this, a request that finds what we know of the server to be old has it checked in the background. */
const RECHECK_AFTER_MS = 5 * 60_000;
const CHECK_LIMIT_MS = 10_000;
const LINEUP_TTL_MS = 60_000;
const MAX_LINEUPS = 16;
const MAX_OFFSETS = 64;
const OFFSET_TTL_MS = 6 * 3_600_000;
const OFFSET_PATIENCE_MS = 1000;

/** A blank `TZ`, as Docker Compose passes for an unset variable, gives the unknown zone. */
const hasOwnZone = (): boolean =>
  Boolean(process.env.TZ) || !['UTC', 'Etc/Unknown'].includes(new Intl.DateTimeFormat().resolvedOptions().timeZone);

export const NO_LIVE_TV = 'Emby has no live TV, which needs a tuner and Emby Premiere';

/** Whether the server has live TV, and what each user gets of it. It asks Emby only when a request comes. */
export class LiveTv {
  /** As last seen. */
  isSetUp = false;
  private checkedAt?: number;
  private checking?: Promise<void>;
  /** By user, since one who sees no films or episodes has no dates to learn it from. */
  private readonly embyOffsets = new LRUCache<string, number, EmbyClient>({
    max: MAX_OFFSETS,
    ttl: OFFSET_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (_user, _old, { context: emby }) =>
      Deadline.run(CHECK_LIMIT_MS, (deadline) => readUtcOffsetMs(emby.until(deadline), Date.now())),
  });
  private readonly lineups = new LRUCache<string, Lineup>({ max: MAX_LINEUPS, ttl: LINEUP_TTL_MS });

  /** Waits for Emby only if it has never been asked, which signing in sees to. Never rejects. */
  async check(emby: EmbyClient): Promise<boolean> {
    const { checkedAt } = this;
    if (checkedAt === undefined) await emby.deadline.race(this.refresh(emby)).catch(tolerate());
    else if (performance.now() - checkedAt > RECHECK_AFTER_MS) this.refresh(emby).catch(tolerate());
    return this.isSetUp;
  }

  /** For a request that is surely about live TV, so that a tuner which has just been added is noticed. */
  async require({ user, emby }: Viewer): Promise<void> {
    if (!this.isSetUp) await emby.deadline.race(this.refresh(emby));
    if (!this.isSetUp) throw new Failure('forbidden', `${NO_LIVE_TV}.`, { spoken: { reason: 'no_live_tv' } });
    if (!user.liveTv.mayWatch) throw new Failure('forbidden', 'Emby does not let this user watch live TV.');
  }

  /** It is kept for a minute, since a thousand channels take Emby a while. A change of policy counts at once. */
  async lineup(viewer: Viewer): Promise<Lineup> {
    const key = JSON.stringify([viewer.user.id, viewer.user.liveTv]);
    const kept = this.lineups.get(key);
    if (kept?.isCurrent) return kept;
    const lineup = await Lineup.read(viewer);
    this.lineups.set(key, lineup);
    return lineup;
  }

  /** The household's clock: this program's own, unless that is UTC for want of any other, as in a container. */
  async localTime(emby: EmbyClient): Promise<LocalTime> {
    if (hasOwnZone()) return new LocalTime();
    const reading = this.embyOffsets.fetch(emby.userId ?? '', { context: emby });
    return new LocalTime(await emby.deadline.race(reading).catch(tolerate()));
  }

  /** For an answer that can do without the time of day, since learning the zone may wait for Emby's disks. */
  localTimeSoon(emby: EmbyClient): Promise<LocalTime | undefined> {
    return emby.deadline.within(OFFSET_PATIENCE_MS, (soon) => soon.race(this.localTime(emby))).catch(tolerate());
  }

  private refresh(emby: EmbyClient): Promise<void> {
    this.checking ??= Deadline.run(CHECK_LIMIT_MS, async (deadline) => {
      this.isSetUp = await hasLiveTv(emby.until(deadline));
      this.checkedAt = performance.now();
    }).finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }
}
