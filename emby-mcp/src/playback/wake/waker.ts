import { type Caller, callerUntil } from '../../access/caller.ts';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import type { Player } from '../../players/player.ts';
import { isOff } from '../../players/tv-power.ts';
import { type Deadline, startEarly } from '../../runtime/deadline.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import type { PlayRequest } from '../play-queue.ts';
import { dropBarredEpisodes } from '../series-limits.ts';
import { playbackUsersAt } from '../users.ts';
import { AppStartWaiter } from './app-start-waiter.ts';
import { Power } from './power.ts';
import type { WakePlan } from './start-strategy.ts';
import { Wake } from './wake.ts';
import type { ReportWake, WakeWork } from './wake-jobs.ts';

/** Turns on a link's TV, opens Emby, waits for the app and plays there. It acts on no other entity than the link's. */
export class Waker {
  private readonly power: Power;

  constructor(
    private readonly directory: PlayerDirectory,
    private readonly home: HomeAssistant,
    stopping: AbortSignal,
  ) {
    this.power = new Power(home, stopping);
  }

  wakeOf(link: PlayerLink, deadline: Deadline, report: ReportWake = () => undefined): Wake {
    return new Wake(this.home, this.power, link, deadline, report);
  }

  /** Only the power. The wake that follows joins the boot, and reports whatever goes wrong with it. */
  async turnOn({ ha_entity, display_entity }: PlayerLink, deadline: Deadline): Promise<void> {
    const ids = [ha_entity, display_entity].filter((id) => id !== undefined);
    for (const entity of await Promise.all(ids.map((id) => this.home.mediaPlayer(id, deadline.signal)))) {
      if (entity && isOff(entity) && entity.canTurnOn) startEarly(this.power.turnOn(entity, () => undefined));
    }
  }

  work(asker: Caller, player: Player & { link: PlayerLink }, request: PlayRequest, plan: WakePlan): WakeWork {
    const { directory } = this;
    const { name, link } = player;
    return async (deadline, report) => {
      const wake = this.wakeOf(link, deadline, report);
      await wake.start(plan.opensApp);
      report();
      const waiter = new AppStartWaiter(directory, callerUntil(asker, deadline), player, report, plan.staleSession);
      const started = await waiter.play(request, wake);
      const { caller } = waiter;
      if (started) await dropBarredEpisodes(directory, await playbackUsersAt(caller, { name, link }), player, started);
      return started;
    };
  }
}
