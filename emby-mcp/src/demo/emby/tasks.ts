import type { Timers } from './timers.ts';
import { embyDate, guidOf, HttpError, type Json } from './wire.ts';

/** A scheduled task, which takes a while and reports its progress meanwhile. */
export class Task {
  readonly id: string;
  runMs = 1000;
  readonly #identity: { Name: string; Key: string | undefined; Id: string };
  readonly #timers: Timers;
  readonly #work: (() => void) | undefined;
  #run: { started: number; cancel: () => void } | undefined;
  #lastResult: Json | undefined;

  constructor(timers: Timers, name: string, key?: string, work?: () => void) {
    this.id = guidOf(name);
    this.#identity = { Name: name, Key: key, Id: this.id };
    this.#timers = timers;
    this.#work = work;
    this.#record(Date.now() - 3_600_000, 'Completed');
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get percent(): number | undefined {
    return this.#run && Math.min(99, (100 * (Date.now() - this.#run.started)) / this.runMs);
  }

  start(): void {
    if (this.#run) return;
    const started = Date.now();
    const cancel = this.#timers.after(this.runMs, () => {
      this.#work?.();
      this.#record(started, 'Completed');
    });
    this.#run = { started, cancel };
  }

  stop(): void {
    if (!this.#run) throw new HttpError(500, 'Cannot cancel a Task unless it is in the Running state.');
    this.#run.cancel();
    this.#record(this.#run.started, 'Cancelled');
  }

  dto(): Json {
    return {
      ...this.#identity,
      State: this.#run ? 'Running' : 'Idle',
      CurrentProgressPercentage: this.percent,
      LastExecutionResult: this.#lastResult,
      Triggers: [{ Type: 'IntervalTrigger', IntervalTicks: 432_000_000_000 }],
      Description: `${this.#identity.Name}.`,
      Category: this.#work ? 'Library' : 'Maintenance',
      IsHidden: false,
    };
  }

  #record(started: number, Status: string): void {
    const ended = Math.min(Date.now(), started + this.runMs);
    this.#lastResult = { StartTimeUtc: embyDate(started), EndTimeUtc: embyDate(ended), Status, ...this.#identity };
    this.#run = undefined;
  }
}
