import type { SimulatedPlayer } from '../emby/player.ts';
import type { Timers } from '../emby/timers.ts';
import type { Json } from '../emby/wire.ts';
import { ServiceError } from './service-error.ts';
import { FEATURE, type Traits, TV_KINDS, type TvKind } from './tv-kinds.ts';

/** How a TV behaves. A test may change these at any time, through the TV's `behaviour`. */
export interface TvBehaviour {
  /** Who is signed in when Emby opens; nobody, on the profile picker. */
  userId?: string;
  bootMs?: number;
  appStartMs?: number;
  /** False for a webOS or Samsung set with no automation on its `turn_on` trigger, which then lacks that feature. */
  turnOnTrigger?: boolean;
  /** Core skips an unavailable entity without an error. */
  unavailableWhenOff?: boolean;
  /** Accepts `turn_on` and stays off, as a disconnected Apple TV does, or a box unreachable in standby. */
  ignoresTurnOn?: boolean;
  /** Emby is missing from `source_list`, through a source filter or a set that lists no apps. */
  hidesEmby?: boolean;
  /** All that `source_list` holds while the TV is off and for `forMs` after it comes on, before its apps are known. */
  listsAtFirst?: { sources: string[]; forMs: number };
  /** Emby is asked to open and never connects. */
  appNeverStarts?: boolean;
  /** An Apple TV that drops its connection while off, and with it every feature but power. */
  disconnectsWhenOff?: boolean;
  /** An entity with no unique id, such as most `universal` players, has no entry in the registry. */
  unregistered?: boolean;
  /** After Core restarts, an entity is missing or unavailable until its integration has loaded. */
  loading?: 'missing' | 'unavailable';
}

export interface TvSpec extends TvBehaviour {
  entityId: string;
  kind: TvKind;
  name: string;
  area?: string;
  /** The Emby app on it. */
  player?: SimulatedPlayer;
  /** Its inputs and apps other than Emby, in place of the usual ones for its kind. */
  sources?: string[];
  /** It starts switched on unless this is set. */
  off?: boolean;
}

const EMBY = 'Emby';
const EMBY_LINK = 'embyatv://tv.emby.embyatv/startapp';

/** A `media_player` entity, and the device behind it. */
export class SimulatedTv {
  readonly entityId: string;
  readonly kind: TvKind;
  readonly name: string;
  readonly area: string | undefined;
  readonly traits: Traits;
  readonly behaviour: TvBehaviour;
  /** How often `turn_on` reached it. */
  turnOnCount = 0;
  source: string | undefined;
  /** From 0 to 1. */
  volume = 0.3;
  muted = false;
  readonly #player: SimulatedPlayer | undefined;
  readonly #timers: Timers;
  #power: 'off' | 'booting' | 'on' = 'on';
  #cameOnAt = 0;
  /** Cancels the boot or the app start that is under way. */
  #cancel: (() => void) | undefined;

  constructor({ entityId, kind, name, area, player, sources, off, ...behaviour }: TvSpec, timers: Timers) {
    this.entityId = entityId;
    this.kind = kind;
    this.name = name;
    this.area = area;
    this.traits = { ...TV_KINDS[kind], sources: sources ?? TV_KINDS[kind].sources };
    this.behaviour = behaviour;
    this.#player = player;
    this.#timers = timers;
    this.source = player?.isOpen && this.traits.appId ? EMBY : this.traits.sources[0];
    if (off) this.powerOff();
  }

  get state(): string {
    if (this.behaviour.loading) return 'unavailable';
    if (this.#power === 'on') return (this.source === EMBY && this.traits.embyState) || this.traits.onState;
    return this.behaviour.unavailableWhenOff ? 'unavailable' : 'off';
  }

  get features(): number {
    if (this.behaviour.disconnectsWhenOff && this.#power !== 'on') return FEATURE.turnOn | FEATURE.turnOff;
    return this.traits.features & ~(this.behaviour.turnOnTrigger === false ? FEATURE.turnOn : 0);
  }

  /** With `sessionLingers`, Emby does not notice, and goes on calling the app controllable. */
  powerOff({ sessionLingers = false } = {}): void {
    this.#cancel?.();
    this.#power = 'off';
    this.#player?.close({ unnoticed: sessionLingers });
    if (this.source === EMBY) this.source = this.traits.sources[0];
  }

  turnOn(): void {
    this.turnOnCount += 1;
    if (this.behaviour.ignoresTurnOn) return;
    // Its turn_on is the POWER key, sent whenever Core believes it off: a second one switches it off again.
    if (this.#power === 'booting' && this.kind === 'androidtv_remote') this.powerOff();
    else if (this.#power === 'off') {
      this.#power = 'booting';
      this.#cancel = this.#timers.after(this.behaviour.bootMs ?? 100, () => {
        this.#power = 'on';
        this.#cameOnAt = Date.now();
      });
    }
  }

  selectSource(source: string): void {
    const { raises, selectsById, appId } = this.traits;
    // Over ADB, Core maps a well-known name to its package whether or not the app is running.
    const knowsName = this.kind === 'androidtv' || this.#sourceList().includes(EMBY);
    const isEmby = (source === EMBY && knowsName) || (selectsById && source === appId);
    if (this.#power !== 'on') {
      if (raises)
        throw new ServiceError(
          'home_assistant_error',
          `Error calling async_select_source for device ${this.name}: Device is off and cannot be controlled.`,
        );
    } else if (isEmby) this.#openEmby();
    else if (this.#sourceList().includes(source)) {
      this.#cancel?.();
      if (this.source === EMBY) this.#player?.close();
      this.source = source;
    } else if (raises) {
      throw new ServiceError(
        'home_assistant_error',
        `Source ${source} not found in the sources list for ${this.entityId}.`,
      );
    }
  }

  playMedia(type: string, id: string): void {
    const { playsAppBy, appId } = this.traits;
    const isEmby = {
      id: type === 'app' && id === appId,
      title: type === 'app' && EMBY.toLowerCase().includes(id.toLowerCase()),
      // Core passes a package id on too, but the Play Store no longer opens it.
      link: ['app', 'url'].includes(type) && id === EMBY_LINK,
    };
    if (playsAppBy === 'title' && !isEmby.title) {
      throw new ServiceError('service_validation_error', `No ${type} matches ${id} on ${this.name}.`);
    }
    if (this.#power === 'on' && playsAppBy && isEmby[playsAppBy]) this.#openEmby();
  }

  mute(muted: boolean): void {
    this.muted = this.traits.togglesMute ? !this.muted : muted;
  }

  /** While a player is off, Core leaves out all but its lasting attributes; while unavailable, the sources too. */
  attributes(): Json {
    const selects = (this.features & FEATURE.selectSource) !== 0;
    const live = {
      ...(!this.traits.hidesVolume && { volume_level: this.volume, is_volume_muted: this.muted }),
      ...(!this.traits.hidesForeground && {
        source: selects ? this.source : undefined,
        app_id: this.source === EMBY ? this.traits.appId : undefined,
      }),
    };
    return {
      source_list: selects && this.state !== 'unavailable' ? this.#sourceList() : undefined,
      ...([this.traits.onState, this.traits.embyState].includes(this.state) && live),
      device_class: this.traits.deviceClass ?? 'tv',
      friendly_name: this.name,
      supported_features: this.features,
    };
  }

  #sourceList(): string[] {
    const { listsAtFirst: early } = this.behaviour;
    if (early && (this.#power !== 'on' || Date.now() < this.#cameOnAt + early.forMs)) return early.sources;
    const { appId, listsApps, sources } = this.traits;
    if (listsApps === 'running' && this.#power !== 'on') return [];
    const isListed = listsApps === 'running' ? this.source === EMBY : listsApps !== 'none';
    return appId && isListed && !this.behaviour.hidesEmby ? [...sources, EMBY] : sources;
  }

  #openEmby(): void {
    const { appNeverStarts, appStartMs = 100 } = this.behaviour;
    this.source = EMBY;
    this.#cancel?.();
    if (appNeverStarts || this.#player?.isOpen) return;
    this.#cancel = this.#timers.after(appStartMs, () => this.#player?.open(this.behaviour.userId));
  }
}
