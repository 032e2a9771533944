import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { type Failure, unavailable } from '../../runtime/failure.ts';
import { poll } from '../../runtime/polling.ts';
import { despiteOutages, homeWasAway, STATE_POLL_MS } from './outages.ts';

const POWER_ON_LIMIT_MS = 60_000;
/** Home Assistant skips `turn_on` for an unavailable entity in silence, so only one that is already booting comes on. */
const UNAVAILABLE_LIMIT_MS = 1000;
/** After an outage, the TV is watched for as long as the request that began it can last. */
const INTERRUPTED_LIMIT_MS = 90_000;

export function cannotTurnOn({ entityId, name }: Pick<MediaPlayer, 'entityId' | 'name'>): Failure {
  return unavailable(
    `Home Assistant cannot turn on ${entityId}. Give it a turn-on action (Wake-on-LAN or HDMI-CEC), or switch it on by hand.`,
    { reason: 'cannot_turn_on', player: name },
  );
}

interface Boot {
  readonly done: Promise<MediaPlayer>;
  readonly outageListeners: Set<() => void>;
}

/** Turns entities on. On some TVs `turn_on` is a toggle, so it is sent once however many requests wait for it. */
export class Power {
  private readonly boots = new Map<string, Boot>();
  private readonly bootTimes = new Map<string, number>();

  constructor(
    private readonly home: HomeAssistant,
    private readonly stopping: AbortSignal,
  ) {}

  /** Outlives the request that began it, since the TV boots on whether or not that request is replaced. */
  turnOn(entity: MediaPlayer, onOutage: () => void): Promise<MediaPlayer> {
    const boot = this.boots.get(entity.entityId) ?? this.begin(entity);
    boot.outageListeners.add(onOutage);
    return boot.done;
  }

  /** When we last saw an entity come on that we had turned on. */
  cameOnAt(entityId: string): number {
    return this.bootTimes.get(entityId) ?? -Infinity;
  }

  private begin(entity: MediaPlayer): Boot {
    const { entityId, state } = entity;
    const { home } = this;
    const outageListeners = new Set<() => void>();
    const isUnavailable = state === 'unavailable';
    const limitMs = isUnavailable ? UNAVAILABLE_LIMIT_MS : POWER_ON_LIMIT_MS;
    let isSent = false;
    let wasInterrupted = false;
    const onOutage = (): void => {
      wasInterrupted = true;
      for (const listener of outageListeners) listener();
    };
    const watch = async (deadline: Deadline): Promise<MediaPlayer> => {
      const press = async (now: MediaPlayer): Promise<MediaPlayer> => {
        if (!now.isOn && !isSent && now.state !== 'unavailable') {
          await home.callMediaPlayer('turn_on', entityId, {}, deadline.signal);
          isSent = true;
        }
        return now;
      };
      const hasTime = (): boolean => wasInterrupted || performance.now() - deadline.startedAt < limitMs;
      await despiteOutages(home, entityId, deadline, onOutage, press, entity);
      const last = await poll(deadline, STATE_POLL_MS, async () => {
        const now = await despiteOutages(home, entityId, deadline, onOutage, press);
        return now.isOn || !hasTime() ? now : undefined;
      });
      if (last?.isOn) {
        this.bootTimes.set(entityId, performance.now());
        return last;
      }
      if (wasInterrupted) throw homeWasAway();
      const stayedOff = `${entityId} stayed ${state}. Check that it is plugged in and on the network in standby.`;
      throw isSent ? unavailable(stayedOff, { reason: 'cannot_turn_on', player: entity.name }) : cannotTurnOn(entity);
    };
    const done = Deadline.run(INTERRUPTED_LIMIT_MS, watch, this.stopping).finally(() => this.boots.delete(entityId));
    const boot = { done, outageListeners };
    this.boots.set(entityId, boot);
    return boot;
  }
}
