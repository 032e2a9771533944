import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { type Caller, callerUntil, type Principal } from '../../access/caller.ts';
import type { TimeToStop } from '../../language/room-outcomes.ts';
import type { Player } from '../../players/player.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { isFailure, unavailable } from '../../runtime/failure.ts';
import { VersionedFile } from '../../runtime/json-file.ts';
import type { Logger } from '../../runtime/log.ts';
import { nothingPlayingOn } from '../control/controls.ts';
import { listedQueue } from '../starting.ts';
import { CHECK_EVERY_MS, Countdown, type CountdownParts } from './countdown.ts';
import type { StopAfter } from './stop-after.ts';
import {
  inputsOf,
  isFor,
  keysOf,
  type SleepTimer,
  sleepTimerSchema,
  timeToStop,
  timingOf,
  viewingOf,
} from './timer.ts';

const CHECK_LIMIT_MS = 20_000;

export interface TimerRequest {
  readonly after: StopAfter;
  readonly turnsOff: boolean;
  /** The `startedAt` of the call that asked for it. */
  readonly askedAt: number;
}

type CallerFor = (deadline: Deadline) => Promise<Caller>;

/** At most one sleep timer for each player, kept in the data folder. */
export class SleepTimers {
  private readonly file: VersionedFile<SleepTimer[]>;
  private readonly running = new Set<Countdown>();
  private readonly stopping = new AbortController();
  private restored: Promise<unknown> = Promise.resolve();

  constructor(
    dataDir: string,
    private readonly parts: CountdownParts,
    private readonly log: Logger,
  ) {
    const path = join(dataDir, 'sleep-timers.json');
    this.file = new VersionedFile({ path, version: 1, schema: z.array(sleepTimerSchema), empty: [] });
  }

  /** Takes up the timers of before a restart. A caller's own credentials are not kept, so these act as `stored`. */
  restore(stored: Principal): void {
    const resume = (timer: SleepTimer): void =>
      this.begin(new Countdown(timer, this.parts, 0), (deadline) => stored.resolve(deadline));
    this.restored = this.file.read().then((timers) => timers.map(resume), this.warn);
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.file.settled();
  }

  of(player: Player): TimeToStop | undefined {
    const countdown = this.countdownOf(player);
    return countdown && !countdown.isOver(player) ? timeToStop(countdown.timer, player.session) : undefined;
  }

  /** What is left of a player's timer, for when what it was set for is started again at another place. */
  restOf(player: Player): Omit<TimerRequest, 'askedAt'> | undefined {
    const { remainingMs, itemsLeft, turnsOff = false } = this.of(player) ?? {};
    const endMs = this.countdownOf(player)?.timer.endMs;
    const after = itemsLeft ? { items: itemsLeft, endMs } : remainingMs ? { ms: remainingMs } : undefined;
    return after && { after, turnsOff };
  }

  /** Replaces the player's timer. Only one that turns the TV off at a set time needs nothing to be playing. */
  async set(caller: Caller, player: Player, { after, turnsOff, askedAt }: TimerRequest): Promise<TimeToStop> {
    const { session, name } = player;
    const playback = session?.playback;
    if (!playback && !(turnsOff && 'ms' in after)) throw nothingPlayingOn(name);
    if ('items' in after && playback?.item.type === 'TvChannel')
      throw unavailable('A channel has no end, so give the sleep timer a time.', { reason: 'bad_value' });
    const [entities, listed] = await Promise.all([
      turnsOff ? this.parts.tvSwitch.entitiesOn(caller, player) : undefined,
      session && playback ? listedQueue(caller, session) : [],
      this.restored,
    ]);
    if (entities?.length === 0) throw unavailable(`${name} is off.`, { reason: 'tv_off', player: name });
    const timer: SleepTimer = {
      ...keysOf(player),
      viewing: session && playback && viewingOf(session, playback, listed),
      ...timingOf(after, playback),
      inputs: entities && inputsOf(entities),
    };
    await this.file.update(() => [...this.timersBut(player), timer]);
    this.end(this.countdownOf(player));
    this.begin(new Countdown(timer, this.parts, askedAt), async (deadline) => callerUntil(caller, deadline));
    await this.save();
    return timeToStop(timer, session);
  }

  /** False if there was none. */
  async cancel(player: Player): Promise<boolean> {
    await this.restored;
    const hadOne = this.of(player) !== undefined;
    if (this.end(this.countdownOf(player))) await this.save();
    return hadOne;
  }

  private countdownOf(player: Player): Countdown | undefined {
    return [...this.running].find(({ timer }) => isFor(timer, player));
  }

  private timersBut(player?: Player): SleepTimer[] {
    return [...this.running].map(({ timer }) => timer).filter((timer) => !player || !isFor(timer, player));
  }

  /** Writes only what has changed, to spare an SD card. A failure is logged, since the timers run on without the file. */
  private async save(): Promise<void> {
    const current = (saved: SleepTimer[]): SleepTimer[] => {
      const timers = this.timersBut();
      return timers.length === saved.length && timers.every((timer) => saved.includes(timer)) ? saved : timers;
    };
    await this.file.update(current).catch(this.warn);
  }

  private end(countdown: Countdown | undefined): boolean {
    countdown?.cancel();
    return countdown !== undefined && this.running.delete(countdown);
  }

  private begin(countdown: Countdown, callerFor: CallerFor): void {
    this.running.add(countdown);
    void this.run(countdown, callerFor);
  }

  private async run(countdown: Countdown, callerFor: CallerFor): Promise<void> {
    const { signal } = this.stopping;
    const check = async (deadline: Deadline): Promise<number | undefined> => countdown.check(await callerFor(deadline));
    // Emby or Home Assistant may be back before the timer expires.
    const retry = (error: unknown): number | undefined => {
      if (isFailure(error) && !isFailure(error, 'unauthorized', 'forbidden')) return CHECK_EVERY_MS;
      if (!signal.aborted) this.warn(error);
      return undefined;
    };
    while (this.running.has(countdown) && !signal.aborted) {
      const hasExpired = Date.now() > countdown.timer.expiresAt;
      if (hasExpired) this.log.warn('A sleep timer was dropped, since it could not act in time');
      const waitMs = hasExpired ? undefined : await Deadline.run(CHECK_LIMIT_MS, check, signal).catch(retry);
      if (signal.aborted) return;
      if (waitMs === undefined) this.end(countdown);
      await this.save();
      await sleep(waitMs ?? 0, undefined, { signal }).catch(() => undefined);
    }
  }

  private readonly warn = (error: unknown): void => {
    this.log.warn(isFailure(error) ? { reason: error.message } : { err: error }, 'A sleep timer has a problem');
  };
}
