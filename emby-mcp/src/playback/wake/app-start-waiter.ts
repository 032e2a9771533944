import type { Caller } from '../../access/caller.ts';
import type { Session } from '../../emby/sessions.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import type { Player } from '../../players/player.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import { watchFor } from '../control/remote.ts';
import { buildQueue, type PlayRequest } from '../play-queue.ts';
import { type Started, showsQueue, startQueue } from '../starting.ts';
import { playbackUsersNow } from '../users.ts';
import type { Wake } from './wake.ts';
import type { ReportWake } from './wake-jobs.ts';

/** How long an app that resumes from standby gets to show a sign of life before each try is made regardless. */
export const STALE_GRACE_MS = 12_000;
/** Longer than an app's reporting interval: one that has not followed by then has dropped the command. */
const DROPPED_AFTER_MS = 12_000;
/** Long enough for someone on the sofa to pick a profile. */
const PICKER_PATIENCE_MS = 25_000;
const START_RESERVE_MS = 5000;

/** How far the app has got. It is `unknown` while Emby cannot be asked. */
type Stage = 'unknown' | 'absent' | 'stale' | 'picker' | 'ready';

const EMBY_AWAY = 'Emby could not be reached while the TV was starting. Ask again once it is back.';
const ON_PICKER =
  'Emby is open on its profile picker. Choose a profile there, or turn on automatic sign-in in the app.';
const NEVER_CAME =
  'The TV is on, but Emby did not connect. Check that the app is installed and signed in as a user whom you may control, and check its link on the set-up page or in player_links.';

type ConnectedPlayer = Player & { readonly session: Session };

/** DLNA renderers never have a user; an app without one is asking who is watching. */
export function isOnProfilePicker(session: Session): boolean {
  return session.userId === undefined && !session.deviceId.startsWith('uuid:');
}

export function stageOf(session: Session | undefined, staleSession: Session | undefined): Stage {
  if (!session?.isControllable) return 'absent';
  if (isOnProfilePicker(session)) return 'picker';
  return session.id === staleSession?.id && session.lastActiveAt === staleSession.lastActiveAt ? 'stale' : 'ready';
}

export function notStarted(stage: Stage, player: string): Failure {
  if (stage === 'picker') return unavailable(ON_PICKER, { reason: 'profile_picker', player });
  return unavailable(stage === 'unknown' ? EMBY_AWAY : NEVER_CAME, { reason: 'cannot_open_emby', player });
}

/** The wait for an app on a TV that has just been turned on, and the start of playback there. */
export class AppStartWaiter {
  constructor(
    private readonly directory: PlayerDirectory,
    /** Under the policy that was read last. */
    public caller: Caller,
    private readonly player: Player,
    private readonly report: ReportWake,
    /** The session that Emby still called controllable while the app was down. A command sent to it is lost. */
    private staleSession: Session | undefined,
  ) {}

  async play(request: PlayRequest, wake: Wake): Promise<Started | undefined> {
    // What a stale session still shows stopped with the TV, so there is nothing to queue behind.
    const wanted: PlayRequest = this.staleSession ? { ...request, when: 'now' } : request;
    const arrived = await this.awaitApp(wake);
    const first = await this.attempt(arrived, wanted);
    if (first.status !== 'unconfirmed' || (wanted.when !== 'now' && arrived.session.playback)) return first;

    const { session } = await this.awaitApp();
    if (
      showsQueue(first.queue, arrived.session, session, { hasHadTime: true, isStale: this.staleSession !== undefined })
    )
      return { ...first, status: 'playing' };
    // Someone in the room has started something else meanwhile.
    if (session.playback && session.playback.item.id !== arrived.session.playback?.item.id) return undefined;
    return this.attempt({ ...arrived, session, device: session }, wanted);
  }

  private async attempt(player: ConnectedPlayer, request: PlayRequest): Promise<Started> {
    const { directory } = this;
    const users = await playbackUsersNow(this.caller, player);
    const { caller } = users;
    this.caller = caller;
    if (!directory.mayReach(caller, player)) {
      throw new Failure('forbidden', `${player.name} is signed in as a user whose players you may not control.`, {
        spoken: { reason: 'not_allowed', player: player.name },
      });
    }
    const queue = await buildQueue(users, player, request);
    if (!queue)
      throw new Failure('not_found', `There is nothing of that to play for the user on ${player.name}.`, {
        spoken: { reason: 'nothing_to_play' },
      });
    this.report(undefined, queue);
    const how = { when: request.when, withinMs: DROPPED_AFTER_MS, isStale: this.staleSession !== undefined };
    return startQueue(directory.sessions, caller, player.session, queue, how);
  }

  /** Waits for a controllable session with a user. */
  private async awaitApp(wake?: Wake): Promise<ConnectedPlayer> {
    const player = this.player.name;
    let began = performance.now();
    let holdUp: Failure | undefined;
    let stage: Stage = 'unknown';
    let pickerSince = Infinity;
    const check = async (caller: Caller): Promise<ConnectedPlayer | undefined> => {
      stage = 'unknown';
      const now = await this.directory.refresh(caller, this.player);
      stage = stageOf(now.session, this.staleSession);
      if (stage !== 'stale') this.staleSession = undefined;
      holdUp = stage === 'absent' || stage === 'stale' ? wake?.appIsAbsent() : undefined;
      // The app's time to show a sign of life starts once it has been opened.
      if (holdUp) began = performance.now();
      const waitedMs = performance.now() - began;
      if (stage === 'picker') {
        pickerSince = Math.min(pickerSince, waitedMs);
        this.report({ message: ON_PICKER, caveat: { reason: 'profile_picker', player } });
        if (waitedMs - pickerSince > PICKER_PATIENCE_MS) throw notStarted(stage, player);
      }
      const isWorthTrying = stage === 'ready' || (stage === 'stale' && waitedMs > STALE_GRACE_MS);
      return isWorthTrying && now.session ? { ...now, session: now.session } : undefined;
    };
    const arrived = await watchFor(this.caller, this.caller.emby.deadline.remainingMs - START_RESERVE_MS, check);
    if (arrived) return arrived;
    throw holdUp ?? notStarted(stage, player);
  }
}
