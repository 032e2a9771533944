import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { type Failure, tolerate } from '../../runtime/failure.ts';
import { sameName } from '../../search/scoring/names.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import { showsEmby } from './opening.ts';
import { Power } from './power.ts';
import { type Notice, Wake } from './wake.ts';

export { cannotTurnOn } from './power.ts';

const GLANCE_MS = 1500;
/** Every look at the players waits for this, so a slow Home Assistant is passed over sooner. */
const POWER_CHECK_MS = 500;

const isOff = (entity: MediaPlayer | undefined): boolean => entity?.state === 'off' || entity?.state === 'standby';

export interface TvStatus {
  /** `out_of_reach` is off or unavailable, with no way to turn it on. When Home Assistant cannot say, it is `ready`. */
  readonly box: 'ready' | 'elsewhere' | 'off' | 'out_of_reach';
  readonly needsDisplay: boolean;
}

/** Turns on the screens and boxes of `player_links`, and opens Emby on them. It acts on no other entity. */
export class TvControl {
  private readonly power: Power;
  private readonly wakes = new Map<PlayerLink, Wake>();

  constructor(
    private readonly home: HomeAssistant,
    stopping: AbortSignal,
  ) {
    this.power = new Power(home, stopping);
  }

  /** False when Home Assistant cannot say. */
  async isSwitchedOff({ ha_entity: entity }: PlayerLink, deadline: Deadline): Promise<boolean> {
    return isOff(await this.peek(entity, deadline, POWER_CHECK_MS));
  }

  private async peek(entity: string | undefined, deadline: Deadline, ms: number): Promise<MediaPlayer | undefined> {
    if (!entity) return undefined;
    return deadline.within(ms, ({ signal }) => this.home.mediaPlayer(entity, signal)).catch(tolerate());
  }

  async tvStatus(link: PlayerLink, deadline: Deadline): Promise<TvStatus> {
    const [box, display] = await Promise.all(
      [link.ha_entity, link.display_entity].map((entity) => this.peek(entity, deadline, GLANCE_MS)),
    );
    const isOnOtherInput = !!link.display_source && !!display?.source && !sameName(display.source, link.display_source);
    const needsDisplay = isOff(display) || isOnOtherInput;
    if (box?.isOn) return { box: showsEmby(box, link) === false ? 'elsewhere' : 'ready', needsDisplay };
    if (box === undefined || box.state === 'unknown') return { box: 'ready', needsDisplay };
    return { box: isOff(box) && box.canTurnOn ? 'off' : 'out_of_reach', needsDisplay };
  }

  /** `onDoubt` hears of what may yet make it fail. If Home Assistant goes away midway, it resolves unfinished. */
  wake(link: PlayerLink, opensApp: boolean, deadline: Deadline, onDoubt: (doubt?: Notice) => void): Promise<void> {
    const wake = new Wake(this.home, this.power, link, deadline, onDoubt);
    this.wakes.set(link, wake);
    return wake.start(opensApp);
  }

  /** Asks for the app again when that is due. Answers with the outage, if one still holds up the link's wake. */
  async reopen(link: PlayerLink, deadline: Deadline): Promise<Failure | undefined> {
    return deadline.isOver ? undefined : this.wakes.get(link)?.appIsAbsent();
  }
}
