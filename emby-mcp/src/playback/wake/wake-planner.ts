import type { Caller } from '../../access/caller.ts';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import { mayWake, type Player } from '../../players/player.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import { cannotTurnOn } from './power.ts';
import { chooseStartStrategy, readTvStatus, type StartStrategy, type TvStatus } from './start-strategy.ts';
import type { WakeJobs } from './wake-jobs.ts';
import type { Waker } from './waker.ts';

/** Judges whether a player needs waking, and whether this caller can have it woken. */
export class WakePlanner {
  /** By call, how its TV was before it was turned on early. A session that it shows from then is still stale. */
  private readonly beforeEarlyWake = new WeakMap<object, { link: PlayerLink; tvStatus: TvStatus }>();

  constructor(
    private readonly jobs: WakeJobs,
    private readonly home: HomeAssistant | undefined,
    private readonly waker: Waker | undefined,
  ) {}

  /** Whether the app is down or, whatever Emby says, Home Assistant shows its TV to be off. */
  async isAsleep(player: Player, deadline: Deadline): Promise<boolean> {
    return !player.session?.isControllable || (await readTvStatus(this.home, player.link, deadline)).device === 'off';
  }

  /** Whether playing would wake the player. It meets the same refusals, and turns nothing on. */
  async wouldWake(caller: Caller, player: Player): Promise<boolean> {
    const { strategy } = await this.howToStart(caller, player);
    if (strategy.kind === 'direct') return false;
    const { waker, link } = this.requireWakeable(caller, player);
    const entities = await waker.wakeOf(link, caller.emby.deadline).check(strategy.opensApp);
    // A real wake gives such an entity a second, in case it is already booting.
    const away = entities.find((entity) => entity?.state === 'unavailable');
    if (away) throw cannotTurnOn(away);
    return true;
  }

  async howToStart(
    caller: Caller,
    player: Player,
  ): Promise<{ strategy: Exclude<StartStrategy, { kind: 'impossible' }>; tvStatus: TvStatus }> {
    const isBeingWoken = this.jobs.of(player)?.status === 'waking';
    const before = this.beforeEarlyWake.get(caller.emby.deadline.call);
    const tvStatus =
      before && before.link === player.link
        ? before.tvStatus
        : await readTvStatus(this.home, player.link, caller.emby.deadline);
    const strategy = chooseStartStrategy({
      ...tvStatus,
      session: player.staleSession ?? player.session,
      isWakeable: this.home !== undefined && player.link?.ha_entity !== undefined,
      mayWake: mayWake(caller, player),
      isBeingWoken,
    });
    if (strategy.kind === 'impossible') throw cannotWake(player, this.home !== undefined);
    return { strategy, tvStatus };
  }

  requireWakeable(caller: Caller, player: Player): { waker: Waker; link: PlayerLink } {
    const { waker } = this;
    const { link, name } = player;
    if (!link || !waker) throw cannotWake(player, false);
    if (!mayWake(caller, player))
      throw new Failure('forbidden', `Only its last user may wake ${name}.`, {
        spoken: { reason: 'not_allowed', player: name },
      });
    return { waker, link };
  }

  /** Only the power, and only if that is still wanted once the TV's state has been noted for `howToStart`. */
  async turnOnEarly(caller: Caller, player: Player, isStillWanted: () => boolean): Promise<void> {
    const { deadline } = caller.emby;
    const { link } = player;
    if (!link || !mayWake(caller, player)) return;
    const tvStatus = await readTvStatus(this.home, link, deadline);
    if (!isStillWanted()) return;
    this.beforeEarlyWake.set(deadline.call, { link, tvStatus });
    await this.waker?.turnOn(link, deadline);
  }
}

function cannotWake({ name, link, session }: Player, hasHomeAssistant: boolean): Failure {
  if (session?.playback)
    return unavailable(`${name} is playing, but its Emby app takes no remote commands.`, {
      reason: 'not_supported',
      player: name,
    });
  const remedy =
    link?.ha_entity && !hasHomeAssistant
      ? 'set HA_URL and HA_TOKEN so that it can be woken'
      : 'link its TV on the set-up page (ha_entity in player_links) so that it can be woken';
  return unavailable(`Emby is not running on ${name}. Open the app there, or ${remedy}.`, {
    reason: 'app_not_running',
    player: name,
  });
}
