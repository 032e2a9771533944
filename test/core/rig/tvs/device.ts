import { EventEmitter } from 'node:events';

export const EMBY = 'Emby';

/** The hardware behind a fake TV, whichever protocol reaches it. It emits `change`. */
export class Device extends EventEmitter {
  isOn = true;
  /** The app or input in front. */
  source = 'Home';
  turnOnCount = 0;
  #timer;

  /** `player` is the simulated Emby app on it. A test may change `behaviour` at any time. */
  constructor({ entityId, name, player, userId, bootMs = 100, appStartMs = 100 }) {
    super();
    Object.assign(this, { entityId, name, player, behaviour: { userId, bootMs, appStartMs } });
  }

  turnOn() {
    this.turnOnCount += 1;
    if (!this.isOn) this.#timer ??= setTimeout(() => this.#become(true, 'Home'), this.behaviour.bootMs);
  }

  powerOff() {
    this.#become(false, 'Home');
  }

  open(source) {
    if (!this.isOn || source === this.source) return;
    this.#become(true, source);
    const { userId, appStartMs } = this.behaviour;
    if (source === EMBY) this.#timer = setTimeout(() => this.player?.open(userId), appStartMs);
  }

  #become(isOn, source) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (source !== EMBY) this.player?.close();
    Object.assign(this, { isOn, source });
    this.emit('change');
  }
}
