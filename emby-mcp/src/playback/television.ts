import { Deadline } from '../deadline.ts';
import { Failure, tolerate } from '../failure.ts';
import type { HomeAssistant, MediaPlayer } from '../home-assistant/client.ts';
import { sameName } from '../matching/names.ts';
import type { PlayerLink } from '../settings/schema.ts';

const POWER_ON_LIMIT_MS = 60_000;
/** Home Assistant skips `turn_on` for an unavailable entity in silence, so only one that is already booting comes on. */
const UNAVAILABLE_LIMIT_MS = 1500;
const STATE_POLL_MS = 400;
const GLANCE_MS = 1500;
/** A TV that has just come on can take a while to list its apps and inputs, and to obey. */
const SETTLE_MS = 15_000;

export function cannotTurnOn({ entityId }: Pick<MediaPlayer, 'entityId'>): string {
  return `Home Assistant cannot turn on ${entityId}. Give it a turn-on action (Wake-on-LAN or HDMI-CEC), or switch it on by hand.`;
}

/** The entry of `source_list` that a configured name means. Some integrations ignore any other spelling in silence. */
export function listedSource({ sources }: MediaPlayer, wanted: string): string | undefined {
  return sources.find((source) => sameName(source, wanted));
}

export function embySource({ sources }: MediaPlayer): string | undefined {
  return sources.find((source) => /\bemby\b/i.test(source));
}

/** Whether Home Assistant names another source or app as the one in front. */
function showsSomethingElse({ source, appId, appName }: MediaPlayer, { ha_source, ha_app_id }: PlayerLink): boolean {
  const shown = [source, appId, appName].filter((name) => name !== undefined);
  const isEmby = (name: string): boolean =>
    /emby/i.test(name) || [ha_source, ha_app_id].some((ours) => ours && sameName(ours, name));
  return shown.length > 0 && !shown.some(isEmby);
}

export interface Glance {
  /** `out_of_reach` is off or unavailable, with no way to turn it on. When Home Assistant cannot say, it is `ready`. */
  readonly box: 'ready' | 'elsewhere' | 'off' | 'out_of_reach';
  readonly needsDisplay: boolean;
}

export function sourceNotListed({ entityId, sources }: MediaPlayer, wanted: string): string {
  return `${entityId} does not list "${wanted}". Correct it in player_links; its sources are: ${sources.join(', ') || 'none'}.`;
}

/** Turns on the screens and boxes of `player_links`, and opens Emby on them. It acts on no other entity. */
export class Television {
  /** On some TVs `turn_on` is a toggle, so it is sent once however many requests wait for it. */
  private readonly poweringOn = new Map<string, Promise<void>>();

  constructor(
    private readonly home: HomeAssistant,
    private readonly stopping: AbortSignal,
  ) {}

  async glance(link: PlayerLink, deadline: Deadline): Promise<Glance> {
    const [box, display] = await Promise.all(
      [link.ha_entity, link.display_entity].map((entity) =>
        entity
          ? deadline.within(GLANCE_MS, ({ signal }) => this.home.mediaPlayer(entity, signal)).catch(tolerate())
          : undefined,
      ),
    );
    const isOff = (entity: MediaPlayer | undefined): boolean => entity?.state === 'off' || entity?.state === 'standby';
    const isOnOtherInput = !!link.display_source && !!display?.source && !sameName(display.source, link.display_source);
    const needsDisplay = isOff(display) || isOnOtherInput;
    if (box?.isOn) return { box: showsSomethingElse(box, link) ? 'elsewhere' : 'ready', needsDisplay };
    if (box === undefined || box.state === 'unknown') return { box: 'ready', needsDisplay };
    return { box: isOff(box) && box.canTurnOn ? 'off' : 'out_of_reach', needsDisplay };
  }

  /** Asks for the app again, unless Home Assistant shows that it is already in front and merely slow. */
  async reopen(link: PlayerLink, deadline: Deadline): Promise<void> {
    const box = link.ha_entity === undefined ? undefined : await this.home.mediaPlayer(link.ha_entity, deadline.signal);
    if (box?.isOn && showsSomethingElse(box, link)) await this.openEmby(box, link, deadline);
  }

  /** Everything is checked before anything is turned on, so that a hopeless request fails at once. */
  async wake(link: PlayerLink, opensApp: boolean, deadline: Deadline): Promise<void> {
    const [box, display] = await Promise.all(
      [opensApp ? link.ha_entity : undefined, link.display_entity].map((entity) =>
        entity ? this.require(entity, deadline) : undefined,
      ),
    );
    const stuck = [box, display].find((entity) => entity && !entity.isOn && !entity.canTurnOn);
    if (stuck) throw new Failure('unavailable', cannotTurnOn(stuck));
    await Promise.all([
      box && this.bringUp(box, deadline, (on) => this.openEmby(on, link, deadline)),
      display && this.bringUp(display, deadline, (on) => this.selectInput(on, link, deadline)),
    ]);
  }

  private async require(entityId: string, deadline: Deadline): Promise<MediaPlayer> {
    const entity = await this.home.mediaPlayer(entityId, deadline.signal);
    if (entity) return entity;
    throw new Failure('unavailable', `Home Assistant has no ${entityId}. Correct it in player_links.`);
  }

  private async bringUp(
    entity: MediaPlayer,
    deadline: Deadline,
    then: (on: MediaPlayer) => Promise<void>,
  ): Promise<void> {
    if (entity.isOn) return then(entity);
    await deadline.race(this.powerOn(entity));
    for (const settledAt = performance.now() + SETTLE_MS; ; ) {
      try {
        return await then(await this.require(entity.entityId, deadline));
      } catch (error) {
        if (performance.now() > settledAt || !(await deadline.pause(STATE_POLL_MS * 3))) throw error;
      }
    }
  }

  /** Outlives the request that began it, since the TV boots on whether or not that request is replaced. */
  private powerOn({ entityId, state }: MediaPlayer): Promise<void> {
    const isUnavailable = state === 'unavailable';
    const boot = async (deadline: Deadline): Promise<void> => {
      await this.home.callMediaPlayer('turn_on', entityId, {}, deadline.signal);
      do {
        if ((await this.home.mediaPlayer(entityId, deadline.signal).catch(tolerate()))?.isOn) return;
      } while (await deadline.pause(STATE_POLL_MS));
      if (isUnavailable) throw new Failure('unavailable', cannotTurnOn({ entityId }));
      throw new Failure(
        'unavailable',
        `${entityId} stayed ${state}. Check that it is plugged in and on the network in standby.`,
      );
    };
    const booting =
      this.poweringOn.get(entityId) ??
      Deadline.run(isUnavailable ? UNAVAILABLE_LIMIT_MS : POWER_ON_LIMIT_MS, boot, this.stopping).finally(() =>
        this.poweringOn.delete(entityId),
      );
    this.poweringOn.set(entityId, booting);
    return booting;
  }

  private async openEmby(box: MediaPlayer, { ha_source, ha_app_id }: PlayerLink, deadline: Deadline): Promise<void> {
    const source = ha_source ?? embySource(box);
    const isListed = source !== undefined && box.canSelectSource && listedSource(box, source) !== undefined;
    if (ha_app_id !== undefined && !isListed) {
      const [service, data] = box.canPlayMedia
        ? ['play_media', { media_content_type: 'app', media_content_id: ha_app_id }]
        : ['select_source', { source: ha_app_id }];
      return this.home.callMediaPlayer(service, box.entityId, data, deadline.signal);
    }
    // With nothing to open it by, the app may still come up with the box.
    if (source === undefined) return;
    // Roku and Android over ADB also select an app by its id, which they do not list.
    if (box.canSelectSource && !isListed && /^(\d+|\w+(\.\w+)+)$/.test(source)) {
      return this.home.callMediaPlayer('select_source', box.entityId, { source }, deadline.signal);
    }
    if (!box.canSelectSource) {
      throw new Failure(
        'unavailable',
        `${box.entityId} cannot select a source. Set ha_app_id in player_links instead.`,
      );
    }
    return this.selectSource(box, source, deadline);
  }

  private async selectInput(
    display: MediaPlayer,
    { display_source: input }: PlayerLink,
    deadline: Deadline,
  ): Promise<void> {
    if (input !== undefined && !sameName(display.source ?? '', input))
      await this.selectSource(display, input, deadline);
  }

  private selectSource(entity: MediaPlayer, wanted: string, deadline: Deadline): Promise<void> {
    const source = listedSource(entity, wanted);
    if (source === undefined) throw new Failure('unavailable', sourceNotListed(entity, wanted));
    return this.home.callMediaPlayer('select_source', entity.entityId, { source }, deadline.signal);
  }
}
