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
const MAX_SPOKEN_SOURCES = 6;
/** Roku and Android over ADB also select an app by its id, which they do not list. */
const APP_ID = /^(\d+|\w+(\.\w+)+)$/;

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

/** The link's `ha_source`, unless Emby can be opened without its being listed. */
export function neededSource({ ha_source: source, ha_app_id }: PlayerLink): string | undefined {
  return ha_app_id !== undefined || APP_ID.test(source ?? '') ? undefined : source;
}

/** Why the link cannot open Emby, however long the box is given. */
export function openingFault(box: MediaPlayer, link: PlayerLink): string | undefined {
  if (link.ha_app_id === undefined && (link.ha_source ?? embySource(box)) !== undefined && !box.canSelectSource) {
    return `${box.entityId} cannot select a source. Set ha_app_id in player_links instead.`;
  }
  // A box that is off or has just woken may list nothing, or only its inputs. One that lists Emby has listed its apps.
  const needed = neededSource(link);
  const isMisnamed = needed !== undefined && !listedSource(box, needed) && embySource(box) !== undefined;
  return isMisnamed ? sourceNotListed(box, needed) : undefined;
}

function requireOpenable(box: MediaPlayer, link: PlayerLink): void {
  const fault = openingFault(box, link);
  if (fault !== undefined) throw new Failure('unavailable', fault);
}

/** A sentence for when a woken entity lists sources, but so far not the one that is wanted. */
function doubtAbout(entity: MediaPlayer, wanted: string | undefined): string | undefined {
  const { name, sources } = entity;
  if (wanted === undefined || sources.length === 0 || listedSource(entity, wanted)) return undefined;
  const more = sources.length > MAX_SPOKEN_SOURCES ? ' and others' : '';
  return `${name} is on, but does not list "${wanted}" yet, only ${sources.slice(0, MAX_SPOKEN_SOURCES).join(', ')}${more}.`;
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

  /**
   * Everything is checked before anything is turned on, so that a hopeless request fails at once. `onDoubt` hears of
   * what may yet make it fail.
   */
  async wake(
    link: PlayerLink,
    opensApp: boolean,
    deadline: Deadline,
    onDoubt: (doubt?: string) => void,
  ): Promise<void> {
    const [box, display] = await Promise.all(
      [opensApp ? link.ha_entity : undefined, link.display_entity].map((entity) =>
        entity ? this.require(entity, deadline) : undefined,
      ),
    );
    const stuck = [box, display].find((entity) => entity && !entity.isOn && !entity.canTurnOn);
    if (stuck) throw new Failure('unavailable', cannotTurnOn(stuck));
    if (box) requireOpenable(box, link);
    const reviewBox = (on: MediaPlayer): void => {
      requireOpenable(on, link);
      onDoubt(doubtAbout(on, neededSource(link)));
    };
    const reviewDisplay = (on: MediaPlayer): void => onDoubt(doubtAbout(on, link.display_source));
    await Promise.all([
      box && this.bringUp(box, deadline, (on) => this.openEmby(on, link, deadline), reviewBox),
      display && this.bringUp(display, deadline, (on) => this.selectInput(on, link, deadline), reviewDisplay),
    ]);
  }

  private async require(entityId: string, deadline: Deadline): Promise<MediaPlayer> {
    const entity = await this.home.mediaPlayer(entityId, deadline.signal);
    if (entity) return entity;
    throw new Failure('unavailable', `Home Assistant has no ${entityId}. Correct it in player_links.`);
  }

  /** While a woken entity settles, `then` is tried again, unless `review` throws first. */
  private async bringUp(
    entity: MediaPlayer,
    deadline: Deadline,
    then: (on: MediaPlayer) => Promise<void>,
    review: (on: MediaPlayer) => void,
  ): Promise<void> {
    if (entity.isOn) return then(entity);
    await deadline.race(this.powerOn(entity));
    for (const settledAt = performance.now() + SETTLE_MS; ; ) {
      let on: MediaPlayer | undefined;
      try {
        on = await this.require(entity.entityId, deadline);
        return await then(on);
      } catch (error) {
        if (on?.isOn) review(on);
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
    if (!isListed && APP_ID.test(source)) {
      return this.home.callMediaPlayer('select_source', box.entityId, { source }, deadline.signal);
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
