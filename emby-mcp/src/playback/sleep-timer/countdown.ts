import type { Caller } from '../../access/caller.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import type { Player } from '../../players/player.ts';
import { tolerate } from '../../runtime/failure.ts';
import { CONTROLS } from '../control/controls.ts';
import { commandAndConfirm } from '../control/remote.ts';
import type { RequestOrder } from '../request-order.ts';
import type { TvSwitch } from '../rooms/turn-off.ts';
import { listedQueue } from '../starting.ts';
import {
  isFor,
  isStillOn,
  itemsPassed,
  LATEST_MS,
  playingTimeLeft,
  type SleepTimer,
  showsSameInputs,
  timeToStop,
  viewingOf,
} from './timer.ts';

/** Apps report this often while they play. */
export const CHECK_EVERY_MS = 10_000;
/** An app shows nothing for a moment between two items, and until its next report after Emby restarts. */
const LONGEST_GAP_MS = 30_000;
/** Stopping this early keeps the next item from starting, and Emby still counts this one as played. */
const BEFORE_END_MS = 1500;
/** Apps offer the next episode during the credits. */
const CREDITS_MS = 90_000;

export interface CountdownParts {
  readonly players: PlayerDirectory;
  readonly requests: RequestOrder;
  readonly tvSwitch: TvSwitch;
}

/** Follows what one timer's player does, and stops it when the time comes. */
export class Countdown {
  private idleSince?: number;
  private itemEndsAt = Infinity;
  private isCancelled = false;

  constructor(
    public timer: SleepTimer,
    private readonly parts: CountdownParts,
    /** When it was asked for, on the clock of `RequestOrder`. */
    private readonly askedAt: number,
  ) {}

  cancel(): void {
    this.isCancelled = true;
  }

  /** Whether a later request has ended it. After a Stop, a TV is still to be turned off. */
  isOver(player: Player): boolean {
    const later = this.parts.requests.replacement(player, this.askedAt);
    return this.isCancelled || (later !== undefined && !(later.isStop && this.timer.inputs));
  }

  /** The answer is how long to wait before the next check, or `undefined` once the timer has nothing more to do. */
  async check(caller: Caller): Promise<number | undefined> {
    const player = await this.find(caller);
    if (!player) return this.isInGap() ? CHECK_EVERY_MS : undefined;
    if (!(await this.follow(caller, player)) || this.isOver(player)) return undefined;
    const { itemsLeft, stopAt } = this.timer;
    const { remainingMs = Infinity } = timeToStop(this.timer, player.session);
    const waitMs = itemsLeft === 0 ? 0 : remainingMs - (stopAt === undefined ? BEFORE_END_MS : 0);
    // An item that is paused, or whose place has not been reported lately, gets no nearer to its end.
    const shortestMs = stopAt !== undefined ? 0 : player.session?.playback?.isPaused ? CHECK_EVERY_MS / 2 : 250;
    if (waitMs > 0) return Math.min(Math.max(waitMs, shortestMs), CHECK_EVERY_MS);
    if (stopAt === undefined) this.timer = { ...this.timer, stopAt: Date.now(), expiresAt: Date.now() + LATEST_MS };
    return (await this.act(caller, player)) ? undefined : CHECK_EVERY_MS;
  }

  private async find(caller: Caller): Promise<Player | undefined> {
    const { players } = this.parts;
    const { sessionId, entityId } = this.timer;
    if (entityId === undefined) return players.withSessionId(caller, sessionId ?? '', true);
    return (await players.list(caller, { fresh: true })).find((player) => isFor(this.timer, player));
  }

  private isInGap(): boolean {
    this.idleSince ??= Date.now();
    return Date.now() - this.idleSince < LONGEST_GAP_MS;
  }

  /** Brings the timer up to date. False if what it was set for is over, or someone has put on something else. */
  private async follow(caller: Caller, player: Player): Promise<boolean> {
    const { timer } = this;
    const { viewing, inputs, itemsLeft } = timer;
    if (inputs) {
      const entities = await this.parts.tvSwitch.entitiesOn(caller, player).catch(tolerate('forbidden'));
      if (!entities || !showsSameInputs(inputs, entities)) return false;
    }
    const { session } = player;
    const playback = session?.playback;
    if (!session || !playback) {
      if (!viewing || this.isInGap()) return true;
      this.timer = { ...timer, viewing: undefined, itemsLeft: itemsLeft && 0 };
      return inputs !== undefined;
    }
    if (!viewing) return false;
    if (!isStillOn(viewing, session, playback)) {
      const now = viewingOf(session, playback, await listedQueue(caller, session));
      const slackMs = viewing.current.isAudio ? CHECK_EVERY_MS : CREDITS_MS;
      const passed = itemsPassed(viewing, now, Date.now() > this.itemEndsAt - slackMs);
      if (passed === undefined) return false;
      this.timer = { ...timer, viewing: now, itemsLeft: itemsLeft && Math.max(0, itemsLeft - passed) };
    }
    this.idleSince = undefined;
    this.itemEndsAt = playback.isPaused ? Infinity : Date.now() + (playingTimeLeft(session) ?? Infinity);
    return true;
  }

  /** False if it must be tried again. */
  private async act(caller: Caller, player: Player): Promise<boolean> {
    const { players, tvSwitch } = this.parts;
    const { session } = player;
    if (this.timer.inputs) {
      // Whatever came of it, a second press could turn a slow TV on again.
      await tvSwitch.turnOff(caller, player);
      return true;
    }
    if (!session?.playback) return false;
    return (await commandAndConfirm(players.sessions, caller, session, CONTROLS.Stop())).status === 'confirmed';
  }
}
