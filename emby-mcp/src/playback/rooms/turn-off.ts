import type { Caller } from '../../access/caller.ts';
import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import type { LiveSessions } from '../../players/live-sessions.ts';
import { mayWake, type Player } from '../../players/player.ts';
import { isOff } from '../../players/tv-power.ts';
import { Failure, tolerate, unavailable } from '../../runtime/failure.ts';
import { KeyedMutex } from '../../runtime/mutex.ts';
import { CONTROLS } from '../control/controls.ts';
import { commandAndConfirm, watchFor } from '../control/remote.ts';

const STOP_WITHIN_MS = 2000;
const OFF_WITHIN_MS = 4500;

export type TurnedOff = 'off' | 'was_off' | 'unconfirmed';

function cannotTurnOff({ name }: Player, why: string): Failure {
  return unavailable(`${name} cannot be turned off: ${why}.`, { reason: 'cannot_turn_off', player: name });
}

/** Turns off the device and the screen of a link, and no other entity. */
export class TvSwitch {
  private readonly presses = new KeyedMutex();

  constructor(
    private readonly sessions: LiveSessions,
    private readonly home: HomeAssistant | undefined,
  ) {}

  /** The link's entities that are on. It refuses a caller who could not wake them, and a TV that has no way off. */
  async entitiesOn(caller: Caller, player: Player): Promise<MediaPlayer[]> {
    const { home } = this;
    const { link, name } = player;
    if (!link?.ha_entity) throw cannotTurnOff(player, 'link its TV on the set-up page (ha_entity in player_links)');
    if (!home) throw cannotTurnOff(player, 'set HA_URL and HA_TOKEN');
    if (!mayWake(caller, player))
      throw new Failure('forbidden', `Only its last user may turn off ${name}.`, {
        spoken: { reason: 'not_allowed', player: name },
      });
    const read = async (entityId: string): Promise<MediaPlayer[]> => {
      const entity = await home.mediaPlayer(entityId, caller.emby.deadline.signal);
      if (!entity) throw cannotTurnOff(player, `Home Assistant has no ${entityId}`);
      if (entity.isOn && !entity.canTurnOff) throw cannotTurnOff(player, `${entityId} has no turn-off action`);
      // Many a TV is unavailable whenever it is off, but not while it plays.
      if (!entity.isOn && !isOff(entity) && player.session?.playback)
        throw cannotTurnOff(player, `${entityId} is ${entity.state} in Home Assistant`);
      return entity.isOn ? [entity] : [];
    };
    return (await Promise.all([...new Set([link.ha_entity, link.display_entity ?? link.ha_entity])].map(read))).flat();
  }

  async turnOff(caller: Caller, player: Player): Promise<TurnedOff> {
    const entities = await this.entitiesOn(caller, player);
    const { session } = player;
    // An app that loses its power reports nothing more, so Emby would keep an older place and show it as playing.
    if (session?.playback && session.isControllable)
      await commandAndConfirm(this.sessions, caller, session, CONTROLS.Stop(), STOP_WITHIN_MS).catch(tolerate());
    if (entities.length === 0) return 'was_off';
    const areOff = await Promise.all(entities.map(({ entityId }) => this.press(caller, entityId)));
    return areOff.every(Boolean) ? 'off' : 'unconfirmed';
  }

  /** On some TVs `turn_off` is a toggle, so it goes only to one that has just been seen on, one request at a time. */
  private press(caller: Caller, entityId: string): Promise<boolean | undefined> {
    const { deadline } = caller.emby;
    const hasGoneOff = async ({ emby }: Caller): Promise<true | undefined> =>
      (await this.home?.mediaPlayer(entityId, emby.deadline.signal))?.isOn === false || undefined;
    return this.presses.run(entityId, deadline, async () => {
      if (await hasGoneOff(caller)) return true;
      await this.home?.callMediaPlayer('turn_off', entityId, {}, deadline.signal);
      return watchFor(caller, OFF_WITHIN_MS, hasGoneOff);
    });
  }
}
