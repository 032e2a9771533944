import { EventEmitter, once } from 'node:events';
import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import { IntegrationLookup } from '../../home-assistant/integration-lookup.ts';
import { linkName } from '../../players/links.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Failure, isFailure, tolerate, unavailable } from '../../runtime/failure.ts';
import { sameName } from '../../search/scoring/names.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import type { Remark } from '../starting.ts';
import { chooseOpening, listedSource, type Opening, showsEmby, sourceNotListed } from './opening.ts';
import { despiteOutages, homeWasAway, STATE_POLL_MS } from './outages.ts';
import { cannotTurnOn, type Power } from './power.ts';
import type { ReportWake } from './wake-jobs.ts';

/** A TV that has just come on can take a while to list its apps and inputs, and to obey. */
const SETTLE_MS = 15_000;
/** One that has just booted can also ignore the first request for the app. */
const REOPEN_AFTER_MS = [12_000, 30_000];
const MAX_SPOKEN_SOURCES = 6;

/** A failure that waiting for the TV to settle will not cure. */
class PermanentFailure extends Failure {}

/** For when a woken entity lists sources, but so far not the one that is wanted. */
function notListedYet({ name, sources }: MediaPlayer, wanted: string): Remark | undefined {
  if (sources.length === 0) return undefined;
  const more = sources.length > MAX_SPOKEN_SOURCES ? ' and others' : '';
  const message = `${name} is on, but does not list "${wanted}" yet, only ${sources.slice(0, MAX_SPOKEN_SOURCES).join(', ')}${more}.`;
  return {
    message,
    caveat: {
      reason: 'source_not_listed',
      player: name,
      source: wanted,
      sources: sources.slice(0, MAX_SPOKEN_SOURCES),
    },
  };
}

/** One request's turning on of a link's device and screen, and its opening of Emby. */
export class Wake {
  private readonly integrations: IntegrationLookup;
  private readonly events = new EventEmitter<{ outage: []; appAbsent: [] }>();
  private wasInterrupted = false;
  private isBusy = false;
  private failure?: unknown;
  private reopenAt?: number[];

  constructor(
    private readonly home: HomeAssistant,
    private readonly power: Power,
    private readonly link: PlayerLink,
    private readonly deadline: Deadline,
    private readonly report: ReportWake,
  ) {
    this.integrations = IntegrationLookup.of(home);
  }

  /** Refuses a wake that cannot work, and turns nothing on. Answers the device and the screen as they are now. */
  async check(opensApp: boolean): Promise<(MediaPlayer | undefined)[]> {
    const { link, integrations, deadline } = this;
    const registryRead = integrations.refresh();
    const [device, display] = await Promise.all(
      [opensApp ? link.ha_entity : undefined, link.display_entity].map((id) => (id ? this.require(id) : undefined)),
    );
    const stuck = [device, display].find((entity) => entity && !entity.isOn && !entity.canTurnOn);
    if (stuck) throw cannotTurnOn(stuck);
    // The registry holds up the power only where the link would otherwise be refused.
    if (device && this.opening(device).kind === 'impossible') await deadline.race(registryRead);
    const opening = device && this.opening(device);
    if (device && opening?.kind === 'impossible')
      throw unavailable(opening.reason, { reason: 'cannot_open_emby', player: device.name });
    return [device, display];
  }

  /** If Home Assistant goes away after the check, this resolves and the work goes on, since the app may connect without it. */
  async start(opensApp: boolean): Promise<void> {
    const [device, display] = await this.check(opensApp);
    const work = Promise.all([
      device && this.bringUp(device, (on) => this.openEmby(on)),
      display && this.bringUp(display, (on) => this.selectInput(on)),
    ]);
    await Promise.race([this.track(work), once(this.events, 'outage')]);
    if (this.failure) throw this.failure;
  }

  /** To be called whenever the app is found absent. It never waits, and says if an outage still holds up the wake. */
  appIsAbsent(): Failure | undefined {
    if (this.deadline.isOver) return undefined;
    if (isFailure(this.failure, 'home_assistant_failed')) return this.failure;
    if (this.failure) throw this.failure;
    this.events.emit('appAbsent');
    if (this.isBusy) return this.wasInterrupted ? homeWasAway() : undefined;
    const now = performance.now();
    const { ha_entity } = this.link;
    this.reopenAt ??= REOPEN_AFTER_MS.map((ms) => now + ms);
    if (ha_entity && now > (this.reopenAt[0] ?? Infinity) && this.reopenAt.shift()) {
      // If Emby is already in front, it is merely slow.
      const reopen = async (device: MediaPlayer): Promise<unknown> =>
        device.isOn && !showsEmby(device, this.link) && this.openEmby(device);
      void this.track(this.withEntity(ha_entity, reopen).catch(tolerate()));
    }
    return undefined;
  }

  private async track(work: Promise<unknown>): Promise<void> {
    this.isBusy = true;
    await work.catch((error: unknown) => {
      this.failure = error;
    });
    this.isBusy = false;
  }

  private readonly onOutage = (): void => {
    this.wasInterrupted = true;
    this.events.emit('outage');
  };

  private withEntity<T>(
    entityId: string,
    step: (entity: MediaPlayer) => Promise<T>,
    justRead?: MediaPlayer,
  ): Promise<T> {
    return despiteOutages(this.home, entityId, this.deadline, this.onOutage, step, justRead);
  }

  private async require(entityId: string): Promise<MediaPlayer> {
    const entity = await this.home.mediaPlayer(entityId, this.deadline.signal);
    if (entity) return entity;
    throw unavailable(
      `Home Assistant has no ${entityId}. Edit the TV's link on the set-up page or in player_links. If Home Assistant has just started, ask again.`,
      { reason: 'cannot_turn_on', player: linkName(this.link) ?? entityId },
    );
  }

  /** While a woken entity settles, `then` is tried again. */
  private async bringUp(entity: MediaPlayer, then: (on: MediaPlayer) => Promise<void>): Promise<void> {
    const { deadline } = this;
    const on = entity.isOn ? entity : await deadline.race(this.power.turnOn(entity, this.onOutage));
    const settledAt = this.power.cameOnAt(entity.entityId) + SETTLE_MS;
    const whenOn = async (now: MediaPlayer): Promise<void> => {
      // An action on an entity that is still loading would be skipped in silence.
      if (now.state === 'unavailable')
        throw unavailable(`${now.entityId} became unavailable.`, { reason: 'cannot_turn_on', player: now.name });
      return then(now);
    };
    for (let justRead: MediaPlayer | undefined = on; ; justRead = undefined) {
      try {
        return await this.withEntity(entity.entityId, whenOn, justRead);
      } catch (error) {
        const mayYetWork =
          !(error instanceof PermanentFailure) && (this.wasInterrupted || performance.now() < settledAt);
        if (!mayYetWork || !(await deadline.pause(STATE_POLL_MS * 3))) throw error;
      }
    }
  }

  private opening(device: MediaPlayer): Opening {
    return chooseOpening(device, this.link, this.integrations.known(device.entityId));
  }

  private async openEmby(device: MediaPlayer): Promise<void> {
    const { deadline } = this;
    // The app may have connected during the outage, and opening it again would disturb what it plays.
    if (this.wasInterrupted) await deadline.race(once(this.events, 'appAbsent'));
    if (this.opening(device).kind !== 'listed') await this.integrations.find(device.entityId, deadline);
    const opening = this.opening(device);
    if (opening.kind === 'impossible')
      throw new PermanentFailure('unavailable', opening.reason, {
        spoken: { reason: 'cannot_open_emby', player: device.name },
      });
    if (opening.kind === 'none') return;
    if (opening.kind !== 'launch') return this.selectSource(device, opening.source);
    const { by, app } = opening;
    const [service, data] =
      by === 'source'
        ? ['select_source', { source: app }]
        : ['play_media', { media_content_type: by, media_content_id: app }];
    return this.home.callMediaPlayer(service, device.entityId, data, deadline.signal);
  }

  private async selectInput(display: MediaPlayer): Promise<void> {
    const { display_source: input } = this.link;
    if (input !== undefined && !sameName(display.source ?? '', input)) await this.selectSource(display, input);
  }

  private selectSource(entity: MediaPlayer, wanted: string): Promise<void> {
    const source = listedSource(entity, wanted);
    this.report(source === undefined ? notListedYet(entity, wanted) : undefined);
    if (source === undefined)
      throw unavailable(sourceNotListed(entity, wanted), { reason: 'cannot_open_emby', player: entity.name });
    return this.home.callMediaPlayer('select_source', entity.entityId, { source }, this.deadline.signal);
  }
}
