import type { Caller } from '../access/caller.ts';
import { notStarted, STALE_GRACE_MS, stageOf } from '../playback/wake/app-start-waiter.ts';
import { homeWasAway, STATE_POLL_MS } from '../playback/wake/outages.ts';
import type { Wake } from '../playback/wake/wake.ts';
import { linkName } from '../players/links.ts';
import type { Player } from '../players/player.ts';
import { readEntity } from '../players/tv-power.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { poll } from '../runtime/polling.ts';
import type { PlayerLink } from '../settings/schema.ts';
import { type Finding, fault, ok, warning } from './check.ts';
import type { HealthParts } from './health.ts';

/** As long as a real request's wake may take. */
const LIMIT_MS = 90_000;
const APP_POLL_MS = 500;
const READ_LIMIT_MS = 2000;

const STEPS = [
  'Home Assistant knows the TV',
  'The TV turns on',
  'The TV is asked to open Emby',
  "Emby's app connects",
] as const;

export interface TestStep {
  readonly label: string;
  /** Absent until the step has ended. */
  readonly finding?: Finding;
  readonly isRunning: boolean;
}

/** Wakes a link's TV as a request would, and waits for Emby's app. It plays nothing. */
export class TvTest {
  isRunning = true;
  private readonly findings: Finding[] = [];
  private stepBeganAt = performance.now();

  constructor(
    private readonly parts: HealthParts & { readonly log: Logger; readonly stopping: AbortSignal },
    private readonly link: PlayerLink,
  ) {
    void Deadline.run(LIMIT_MS, (deadline) => this.run(deadline), parts.stopping)
      .catch((error: unknown) => {
        if (!isFailure(error)) parts.log.error({ err: error }, 'Testing a TV failed');
        this.findings.push(fault(isFailure(error) ? error.message : 'Something went wrong; see the log.'));
      })
      .finally(() => {
        this.isRunning = false;
      });
  }

  get steps(): TestStep[] {
    const { findings, isRunning } = this;
    return STEPS.map((label, at) => ({ label, finding: findings[at], isRunning: isRunning && at === findings.length }));
  }

  private pass(finding?: Finding): void {
    const now = performance.now();
    const seconds = Math.round((now - this.stepBeganAt) / 1000);
    this.findings.push(finding ?? ok(seconds > 0 ? `It took ${seconds} s.` : ''));
    this.stepBeganAt = now;
  }

  private async run(deadline: Deadline): Promise<void> {
    const { link } = this;
    const { players, playback, settings } = this.parts.services;
    if (settings.read_only) throw new Failure('forbidden', 'The option read_only is on, so no TV is woken.');
    const caller = await this.parts.accounts.stored().resolve(deadline, true);
    const player = await players.refresh(caller, { name: linkName(link) ?? 'the TV', link });
    const { waker } = playback.wakes.requireWakeable(caller, player);
    const { strategy, tvStatus } = await playback.wakes.howToStart(caller, player);
    const wake = waker.wakeOf(link, deadline);
    const [device] = await wake.check(true);
    this.pass();

    // Opening Emby again would disturb what it is playing.
    const opensApp = !device?.isOn || (strategy.kind === 'wake' ? strategy.opensApp : strategy.orWake);
    const started = wake.start(opensApp);
    await this.awaitPower(started, deadline);
    this.pass(device?.isOn ? ok('It was on already. Switch it off and test again to see it wake.') : undefined);
    await started;
    this.pass(opensApp ? undefined : ok('Emby was open already.'));
    await this.awaitApp(caller, player, wake, tvStatus.device === 'off');
  }

  private async awaitPower(started: Promise<void>, deadline: Deadline): Promise<void> {
    let hasFailed = false;
    started.catch(() => {
      hasFailed = true;
    });
    const isOn = await poll(deadline, STATE_POLL_MS, async () => {
      const hadFailed = hasFailed;
      const entity = await readEntity(this.parts.services.home, this.link.ha_entity, deadline, READ_LIMIT_MS);
      return entity?.isOn || (hadFailed ? false : undefined);
    });
    if (isOn) return;
    await started;
    throw homeWasAway();
  }

  private async awaitApp(caller: Caller, player: Player, wake: Wake, wasOff: boolean): Promise<void> {
    const staleSession = wasOff && player.session?.isControllable ? player.session : undefined;
    let stage: Parameters<typeof notStarted>[0] = 'unknown';
    const finding = await poll(caller.emby.deadline, APP_POLL_MS, async () => {
      const now = await this.parts.services.players.refresh(caller, player).catch(tolerate());
      if (now) stage = stageOf(now.session, staleSession);
      if (stage === 'absent') wake.appIsAbsent();
      if (stage === 'picker') return warning(notStarted(stage, player.name).message);
      if (stage === 'ready') return ok(`It is ready to play, as ${now?.session?.userName ?? 'any user'}.`);
      return stage === 'stale' && performance.now() - this.stepBeganAt > STALE_GRACE_MS
        ? warning('Emby listed the app even while the TV was off, so only playing something can show that it is awake.')
        : undefined;
    });
    if (!finding) throw notStarted(stage, player.name);
    this.pass(finding);
  }
}
